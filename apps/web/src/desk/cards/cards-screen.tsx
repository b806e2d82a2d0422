'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useSteward } from '../steward/queries.ts';
import { Incidents } from './incidents.tsx';
import { StripeConnection } from './stripe-connection.tsx';

export function CardsScreen(): ReactNode {
  const steward = useSteward();
  return (
    <>
      <Card
        title="Card payments"
        intro="Readers pay on Stripe’s own page, once or monthly, and each payment is recorded by itself. No card number reaches the library."
      >
        <UnlessDemo deed="take cards">
          <Loaded query={steward} label="Looking for the steward…">
            {(appointed) => (appointed ? <StripeConnection /> : <NoSteward />)}
          </Loaded>
        </UnlessDemo>
      </Card>
      <Incidents />
    </>
  );
}

function NoSteward(): ReactNode {
  const isLibrarian = useStaffStatus().roles.includes('librarian');
  return (
    <Notice title="Cards need a steward">
      It is the program that records what Stripe confirms.{' '}
      {isLibrarian ? <Link href="/desk/steward/">Appoint it first</Link> : 'Ask a librarian to appoint it.'}
    </Notice>
  );
}

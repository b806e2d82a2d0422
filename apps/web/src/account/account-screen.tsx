'use client';

import type { Status } from '@rainforest/client/types';
import type { ReactNode } from 'react';
import { UNLOCK_HOURS } from '../device/unlocks.ts';
import { MembersOnly, usePerson, WithStatus } from '../people/members-only.tsx';
import { RemoveFromDevice } from '../people/remove-from-device.tsx';
import { Page } from '../shell/page.tsx';
import { Badge, Card, Hint, Row, Stack } from '../ui/layout.tsx';
import styles from './account-screen.module.css';
import { LibraryCard } from './library-card.tsx';
import { standing } from './standing.ts';
import { Subscribe } from './subscribe.tsx';

export function AccountScreen(): ReactNode {
  return (
    <MembersOnly>
      <WithStatus>{(status) => <Account status={status} />}</WithStatus>
    </MembersOnly>
  );
}

function Account({ status }: { status: Status }): ReactNode {
  const person = usePerson();
  return (
    <Page title="Your account">
      <div className={styles.account}>
        <Stack>
          <LibraryCard status={status} />
          <Row>
            <Badge tone={status.subscribed ? 'good' : 'plain'}>{standing(status, status.library)}</Badge>
            {status.roles.includes('librarian') && <Badge>Librarian</Badge>}
            {status.roles.includes('treasurer') && <Badge>Treasurer</Badge>}
          </Row>
          {status.roles.includes('librarian') && (
            <Hint>As a librarian you can read every book without subscribing.</Hint>
          )}
        </Stack>
        <Card
          className={styles.subscription}
          title={status.subscribed ? 'Your subscription' : 'Subscribe'}
          intro="One subscription opens every book. It is paid from your balance, and never renews by itself."
        >
          <Subscribe status={status} />
        </Card>
        <Card
          title="This device"
          intro={`Your account stays unlocked here until you lock it, or leave it unused for ${UNLOCK_HOURS} hours.`}
        >
          <Row>
            <RemoveFromDevice person={person} />
          </Row>
        </Card>
      </div>
    </Page>
  );
}

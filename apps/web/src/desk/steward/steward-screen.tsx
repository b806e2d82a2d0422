'use client';

import type { StewardInfo } from '@rainforest/client';
import type { ReactNode } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, FactList, Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { Fingerprint } from '../committee/fingerprint.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import { AppointButton } from './appoint-button.tsx';
import { StewardTrouble } from './notices.tsx';
import { useCandidate, useSteward, useStewardReport } from './queries.ts';

export function StewardScreen(): ReactNode {
  return (
    <>
      <Card
        title="The steward"
        intro="A program with an account of its own. It starts each month when it is due and records card payments, and the library allows it nothing else."
      >
        <Loaded query={useSteward()} label="Looking for the steward…">
          {(steward) => (steward ? <Appointed steward={steward} /> : <Vacant />)}
        </Loaded>
      </Card>
      <Card title="What it holds">
        <p>
          It holds this month’s key to the books and your Stripe key, and it sees the amount of each card
          payment. It cannot read members’ names, their balances or other deposits.
        </p>
        <Hint>
          Whoever steals its key can read every book and record payments that nobody made, up to its allowance
          if a committee has set one. If that may have happened, dismiss it, and replace your key at Stripe.
        </Hint>
      </Card>
    </>
  );
}

function Vacant(): ReactNode {
  const candidate = useCandidate();
  return (
    <>
      <p>None is appointed, so a librarian must start each month, and readers cannot pay by card.</p>
      <UnlessDemo deed="appoint a steward">
        <Loaded query={candidate} label="Asking the server…">
          {(offered) =>
            offered ? (
              <>
                <div>
                  <Hint>The fingerprint of the one that this server offers</Hint>
                  <Fingerprint hex={offered.fingerprint} />
                </div>
                <AppointButton candidate={offered} />
              </>
            ) : (
              <Notice title="This server offers no steward">
                Ask whoever runs it to start one. <code>rainforest serve</code> does so unless it is told not
                to.
              </Notice>
            )
          }
        </Loaded>
      </UnlessDemo>
    </>
  );
}

function Appointed({ steward }: { steward: StewardInfo }): ReactNode {
  const { library } = useStaffStatus();
  const report = useStewardReport().data;
  const offered = useCandidate().data;
  return (
    <>
      <StewardTrouble />
      <FactList
        facts={{
          Appointed: formatDate(steward.appointedAt),
          [`Starts month ${library.month + 1}`]: formatDate(library.dueAt),
          'Card payments': report && (report.stripe ? 'Through Stripe' : 'Stripe is not connected'),
        }}
      />
      <div>
        <Hint>Its fingerprint</Hint>
        <Fingerprint hex={steward.fingerprint} />
      </div>
      <UnlessDemo deed="dismiss its steward">
        {offered && offered.fingerprint !== steward.fingerprint && (
          <>
            <div>
              <Hint>
                This server now offers another steward. Compare its fingerprint with whoever runs it.
              </Hint>
              <Fingerprint hex={offered.fingerprint} />
            </div>
            <AppointButton candidate={offered} label="Appoint it instead" />
          </>
        )}
        <Row>
          <DialogButton label="Dismiss the steward">
            {(close) => (
              <ActionDialog
                title="Dismiss the steward?"
                confirm="Dismiss it"
                isDangerous
                act={() => ask((desk) => desk.steward.dismiss())}
                onDone={close}
                onCancel={close}
              >
                <p>
                  Its account stops working at once, and the books get new keys, which takes a moment. No
                  reader loses a day. A librarian must then start each month.
                </p>
                {report?.stripe && (
                  <Notice tone="warning">
                    Stripe goes on charging readers who pay monthly, and nothing is credited until a steward
                    is appointed again.
                  </Notice>
                )}
              </ActionDialog>
            )}
          </DialogButton>
        </Row>
      </UnlessDemo>
    </>
  );
}

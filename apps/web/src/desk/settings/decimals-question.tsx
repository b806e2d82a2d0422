import type { Status } from '@rainforest/client';
import { readingsOf } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { INFO, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { ask } from '../queries.ts';

/** For a library from before decimals were stored, in a currency on which devices disagree. */
export function DecimalsQuestion({ status: { library, roles } }: { status: Status }): ReactNode {
  const [decimals, setDecimals] = useState<number>();
  if (library.decimals !== null) return null;
  const { subject, readings } = readingsOf(library);
  const chosen = readings.find((reading) => reading.decimals === decimals);
  const answer = { decimals, from: library };
  const close = (): void => {
    setDecimals(undefined);
  };
  return (
    <Card
      title={`Do your amounts in ${library.currency} have decimals?`}
      intro="Devices disagree on this, and the library has not recorded which it meant. Until it has, every amount is shown both ways, and none can be entered or exported."
    >
      {roles.includes('librarian') ? (
        <>
          <p>Which of these is {subject}?</p>
          <Row>
            {readings.map((reading) => (
              <Button
                key={reading.decimals}
                onPress={() => {
                  setDecimals(reading.decimals);
                }}
              >
                {reading.amount}
              </Button>
            ))}
          </Row>
        </>
      ) : (
        <Hint>A librarian is asked this at the desk.</Hint>
      )}
      {chosen && (
        <GuardedDialog
          title="Is this right?"
          confirm="Record the answer"
          act={async () => {
            await ask((desk) => desk.updateSettings(answer));
            await refresh(INFO);
          }}
          wish={{ kind: 'prices', ...answer }}
          onDone={close}
          onCancel={close}
        >
          <p>
            Amounts in {library.currency} have {chosen.decimals || 'no'} decimals, so {subject} is{' '}
            <strong>{chosen.amount}</strong>.
          </p>
          <Notice tone="warning">
            Every balance, deposit and allowance is read the same way. Once money is recorded, this cannot be
            undone.
          </Notice>
        </GuardedDialog>
      )}
    </Card>
  );
}

import { type ReactNode, useState } from 'react';
import { count } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask } from '../queries.ts';

/** Voiding is her choice, since it also takes the money from whoever bought a card. */
export function ExposedGifts({ areAnyListed }: { areAnyListed: boolean }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [voided, setVoided] = useState<number>();
  return (
    <>
      {voided !== undefined && <Notice tone="success">You voided {count(voided, 'code')}.</Notice>}
      {areAnyListed && (
        <Notice tone="warning" title="Someone who was shut out could read some unused codes">
          <Stack>
            <p>
              They are marked “Exposed”, and work until you void them. Anyone who copied one can redeem it.
            </p>
            <Row>
              <Button
                onPress={() => {
                  setIsAsking(true);
                }}
              >
                Void the exposed codes
              </Button>
            </Row>
          </Stack>
        </Notice>
      )}
      {isAsking && (
        <ActionDialog
          title="Void every exposed code?"
          confirm="Void them all"
          isDangerous
          act={() => ask((desk) => desk.treasury.voidExposedGifts())}
          onDone={(number) => {
            setVoided(number);
            setIsAsking(false);
          }}
          onCancel={() => {
            setIsAsking(false);
          }}
        >
          <p>
            Cards that you have sold or given away stop working too, so make new codes for their holders. This
            cannot be undone.
          </p>
        </ActionDialog>
      )}
    </>
  );
}

'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, Row, Stack } from '../../ui/layout.tsx';
import { AccountPage, Columns } from '../account-page.tsx';
import { AlgorithmCard } from './algorithm-card.tsx';
import { ChangePassphrase } from './change-passphrase.tsx';
import { CloseAccount } from './close-account.tsx';
import { ShowPhrase } from './show-phrase.tsx';

export function SecurityScreen(): ReactNode {
  return (
    <AccountPage>
      {(status, person) => (
        <Columns>
          <Card
            title="Change your passphrase"
            intro="It protects your keys on this device only. Each device has its own."
          >
            <ChangePassphrase person={person} />
          </Card>
          <Stack>
            <AlgorithmCard status={status} />
            <Card
              title="Recovery card"
              intro="Your 24 words are the way back if you lose your devices or forget your passphrase."
            >
              <Row>
                <DialogButton label="Show or print it">
                  {(close) => <ShowPhrase person={person} onClose={close} />}
                </DialogButton>
              </Row>
            </Card>
            <Card
              title="Leave the library"
              intro={
                <>
                  Closing your account erases your name from the list of members. See{' '}
                  <Link href="/privacy/">what the library keeps</Link>.
                </>
              }
            >
              <UnlessDemo deed="close accounts">
                <Row>
                  <DialogButton label="Close my account">
                    {(close) => <CloseAccount status={status} person={person} onClose={close} />}
                  </DialogButton>
                </Row>
              </UnlessDemo>
            </Card>
          </Stack>
        </Columns>
      )}
    </AccountPage>
  );
}

'use client';

import { useQuery } from '@tanstack/react-query';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { isPersisted } from '../../session/device/persistence.ts';
import type { Person } from '../../session/device/database.ts';
import { UNLOCK_HOURS } from '../../session/device/unlocks.ts';
import { formatList } from '../../session/library/format.ts';
import { lock, usePresence } from '../../session/presence.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Row, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AccountPage, Columns } from '../account-page.tsx';
import { AddDevice } from './add-device.tsx';
import { RemoveFromDevice } from './remove-from-device.tsx';

export function DevicesScreen(): ReactNode {
  return (
    <AccountPage>
      {(_, person) => (
        <Columns>
          <ThisDevice person={person} />
          <Stack>
            <AddDevice />
            <Card
              title="Lost a device?"
              intro="New keys shut it out. Your balance and your subscription stay yours."
            >
              <UnlessDemo deed="replace an account’s keys">
                <Row>
                  <ButtonLink href="/account/lost-device/">I lost a device</ButtonLink>
                </Row>
              </UnlessDemo>
            </Card>
          </Stack>
        </Columns>
      )}
    </AccountPage>
  );
}

function ThisDevice({ person }: { person: Person }): ReactNode {
  const others = usePresence().data?.people.filter(({ profile }) => profile !== person.profile) ?? [];
  const isKept = useQuery({
    queryKey: ['persistent storage'],
    queryFn: isPersisted,
  }).data;
  return (
    <Card
      title="This device"
      intro={`Your account stays unlocked here until you lock it, or leave it unused for ${UNLOCK_HOURS} hours.`}
    >
      <p>
        {others.length > 0 ? (
          <>
            You share it with <bdi>{formatList(others.map(({ name }) => name))}</bdi>.
          </>
        ) : (
          'Others can use it too.'
        )}{' '}
        Each account has its own passphrase, and one is unlocked at a time.
      </p>
      {isKept === true && (
        <Notice tone="success">This browser has agreed to keep your keys until you remove them.</Notice>
      )}
      {isKept === false && (
        <Notice>
          This browser has not promised to keep your keys, and may clear them if it runs short of room or you
          stay away for long. Your recovery phrase brings them back.
        </Notice>
      )}
      <Row>
        <Button icon={UsersRound} onPress={() => void lock()}>
          Switch person
        </Button>
        <RemoveFromDevice person={person} />
      </Row>
    </Card>
  );
}

import type { Status } from '@rainforest/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { UserRoundPlus } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { MessagePage } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { isShutOut, ShutOut } from './shut-out.tsx';
import { UnlockForm } from './unlock-form.tsx';

export const STATUS = [MEMBER, 'status'];

/** Asks for the passphrase in place, so that she ends up where she meant to go. */
export function MembersOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded query={usePresence()} label="Looking for your account…">
      {({ people, person, isUnlocked }) => {
        if (isUnlocked) return <Fragment key={person.profile}>{children}</Fragment>;
        return person ? <UnlockForm people={people} latest={person} /> : <Invitation />;
      }}
    </Loaded>
  );
}

/** Only for what is inside `MembersOnly`. */
export function usePerson(): Person {
  const person = usePresence().data?.person;
  // The last one stays for the moment between her removal and the end of her screen.
  const [first] = useState(person as Person);
  return person ?? first;
}

/** Only for what is inside `MembersOnly`. */
export function useStatus(): UseQueryResult<Status> {
  return useQuery({ queryKey: STATUS, queryFn: async () => (await keyring()).status() });
}

export function WithStatus({ children }: { children: (status: Status) => ReactNode }): ReactNode {
  const status = useStatus();
  const person = usePerson();
  if (isShutOut(status.error)) return <ShutOut person={person} error={status.error} />;
  return (
    <Loaded query={status} label="Opening your account…">
      {children}
    </Loaded>
  );
}

function Invitation(): ReactNode {
  return (
    <MessagePage
      icon={UserRoundPlus}
      title="This is for members"
      actions={
        <>
          <ButtonLink href="/join/" variant="primary">
            Join the library
          </ButtonLink>
          <ButtonLink href="/recover/">I have an account</ButtonLink>
        </>
      }
    >
      Joining takes a name and a passphrase. No e-mail address is needed.
    </MessagePage>
  );
}

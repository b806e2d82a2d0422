'use client';

import type { DemoGuest, DemoKeys } from '@rainforest/protocol/demo';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { readLink } from '../catalogue/books/links.ts';
import { useAddress } from '../session/address.tsx';
import { keyring } from '../session/keys/connection.ts';
import { refresh } from '../session/library/queries.ts';
import { lock, PRESENCE } from '../session/presence.ts';
import { Title } from '../shell/page.tsx';
import { Redirect } from '../shell/redirect.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { DemoOnly } from './demo-only.tsx';
import { fetchKeys } from './demo-server.ts';
import { loadTour } from './visit.ts';

/** `as` is `reader`, `librarian` or the tour's `newcomer`, who may come with a `book` to open. */
export function EnterScreen(): ReactNode {
  const parameters = useAddress();
  const [role, book] = [parameters.get('as'), parameters.get('book')];
  return (
    <DemoOnly>
      <Title>Entering the demo</Title>
      {role ? <Entering role={role} book={book} /> : <Redirect to="/" />}
    </DemoOnly>
  );
}

function Entering({ role, book }: { role: string; book: string | null }): ReactNode {
  const entry = useQuery({
    queryKey: ['demo', 'enter', role],
    queryFn: () => inTurn(() => enter(role)),
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Loaded query={entry} label="Unlocking the account…">
      {() => <Redirect to={book ? readLink(book) : role === 'librarian' ? '/desk/' : '/'} />}
    </Loaded>
  );
}

/** A second click waits for the first, whose worker it would otherwise end halfway. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('rainforest.demo.enter', work);
}

async function enter(role: string): Promise<DemoGuest['account']> {
  const keys = await fetchKeys();
  const { account, phrase } = guestFor(role, keys);
  // A change of person ends the worker, so that must be over before the new one is asked for anything.
  await lock();
  await refresh(PRESENCE);
  await (await keyring()).adopt({ phrase, passphrase: keys.passphrase });
  await refresh(PRESENCE);
  return account;
}

function guestFor(role: string, keys: DemoKeys): DemoGuest {
  if (role === 'newcomer') return loadTour().done.join?.outcome.newcomer ?? keys.reader;
  return role === 'librarian' ? keys.librarian : keys.reader;
}

import type { LogEntry } from '@rainforest/client';
import { declaredActions } from '@rainforest/protocol/declarations';
import { Fragment, type ReactNode } from 'react';
import { count, formatList } from '../../session/library/format.ts';
import { MemberLink } from '../members/member-link.tsx';

const SETTINGS: Record<string, string> = {
  name: 'the library’s name',
  currency: 'the currency',
  decimals: 'the currency’s decimals',
  price: 'the price',
  plans: 'the plans',
  registration: 'who may join',
};

const PROPOSALS: Record<string, string> = {
  prices: 'a change of prices',
  roles: 'a change of roles',
  treasury: 'a takeover of the treasury',
  deposit: 'a deposit',
  gifts: 'gift codes',
  grant: 'free months',
  move: 'a move of months',
  policy: 'a change of the committee’s policy',
  enclave: 'the admission of an enclave',
  file: 'the signing of a file',
  committee: 'a new committee',
  algorithms: 'a change of the retired algorithms',
  steward: 'the appointment of a steward',
  bank: 'a change of the bank details',
  invitations: 'invitations with months',
};

const DEEDS = new Map(declaredActions().flatMap(({ logs }) => logs.map(({ event, deed }) => [event, deed])));

/** The declared words, but for the few entries that they would not fit. */
function wordsFor({ event, text, count }: LogEntry): string {
  if (event === 'rolesSet' && !text) return 'took {member} off the staff';
  if (event === 'algorithmsRetired' && !text) return 'allowed every signature algorithm';
  if (event === 'committeeSeated' && count === 1) return 'had the first committee seated';
  return DEEDS.get(event) ?? `did something that this page has no words for (${event})`;
}

/** The rest of a sentence that starts with the name of whoever did it. options.proto explains the braces. */
export function Deed({ entry }: { entry: LogEntry }): ReactNode {
  const { text, count: number } = entry;
  const quoted = (
    <>
      “<bdi>{text}</bdi>”
    </>
  );
  const names = text.split(', ');
  const parts: Record<string, ReactNode> = {
    member: <MemberLink account={entry.account} name={entry.accountName} />,
    text,
    quoted,
    list: formatList(names),
    settings: formatList(names.map((name) => SETTINGS[name] ?? name)),
    proposal: PROPOSALS[text] ?? text,
    count: number,
    books: (
      <>
        {quoted}
        {number > 1 && ` and ${count(number - 1, 'other book')}`}
      </>
    ),
  };
  const fill = (part: string): ReactNode => parts[part] ?? count(number, part.replace('count ', ''));
  return wordsFor(entry)
    .split(/[{}]/)
    .map((piece, place) => <Fragment key={place}>{place % 2 ? fill(piece) : piece}</Fragment>);
}

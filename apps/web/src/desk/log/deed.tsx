import type { LogEntry } from '@rainforest/client/types';
import type { ReactNode } from 'react';
import { count, formatList } from '../../library/format.ts';
import { MemberLink } from '../members/member-link.tsx';

const SETTINGS: Record<string, string> = {
  name: 'the library’s name',
  currency: 'the currency',
  price: 'the price',
  plans: 'the plans',
  registration: 'who may join',
};

/** The rest of a sentence that starts with the name of whoever did it. */
export function Deed({ entry }: { entry: LogEntry }): ReactNode {
  const { event, text, count: number } = entry;
  const member = <MemberLink account={entry.account} name={entry.accountName} />;
  const quoted = (
    <>
      “<bdi>{text}</bdi>”
    </>
  );
  const books = (
    <>
      {quoted}
      {number > 1 && ` and ${count(number - 1, 'other book')}`}
    </>
  );
  const names = text.split(', ');
  const deeds: Record<string, ReactNode> = {
    founded: 'founded the library',
    settingsChanged: `changed ${formatList(names.map((name) => SETTINGS[name] ?? name))}`,
    keysReplaced: 'replaced their own keys',
    keysRotated: `changed the library’s keys within month ${number}`,
    monthStarted: `rotated the keys and started month ${number}`,
    booksAdded: <>added {books}</>,
    booksEdited: <>edited {books}</>,
    bookWithdrawn: <>withdrew {quoted}</>,
    bookRekeyed: <>put {quoted} under a new key</>,
    apiKeyCreated: <>made the API key {quoted}</>,
    apiKeyRevoked: <>revoked the API key {quoted}</>,
    invited: 'made an invitation',
    rolesSet: text ? (
      <>
        made {member} a {formatList(names)}
      </>
    ) : (
      <>took {member} off the staff</>
    ),
    suspended: <>suspended {member}</>,
    reinstated: <>reinstated {member}</>,
    monthsGranted: (
      <>
        granted {member} {count(number, 'free month')}
      </>
    ),
    monthsMoved: (
      <>
        moved {count(number, 'month')} from account {text} to {member}
      </>
    ),
    depositRecorded: <>recorded a deposit for {member}</>,
    depositVoided: <>voided a deposit for {member}</>,
    giftsIssued: `made ${count(number, 'gift code')}`,
    giftVoided: 'voided a gift code',
    refundOffered: <>offered {member} a refund</>,
    refundWithdrawn: <>withdrew the refund offered to {member}</>,
  };
  return deeds[event] ?? `did something that this page has no words for (${event})`;
}

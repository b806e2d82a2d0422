import type { LogEntry } from '@rainforest/client';
import type { ReactNode } from 'react';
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
  const proposal = PROPOSALS[text] ?? text;
  const deeds: Record<string, ReactNode> = {
    founded: 'founded the library',
    settingsChanged: `changed ${formatList(names.map((name) => SETTINGS[name] ?? name))}`,
    keysReplaced: 'replaced their own keys',
    keysRotated: `changed the library’s keys within month ${number}`,
    treasuryKeyChanged: 'changed the treasury key',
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
    proposed: `proposed ${proposal}`,
    proposalApproved: `approved ${proposal}`,
    proposalDeclined: `declined ${proposal}`,
    proposalWithdrawn: `withdrew the proposal of ${proposal}`,
    committeeSeated: number > 1 ? `had committee ${number} take over` : 'had the first committee seated',
    policySet: 'changed the committee’s policy, with its approval',
    enclaveAdmitted: <>had the committee admit the enclave of {quoted}</>,
    fileSigned: 'had the committee sign a file',
    algorithmsRetired: text
      ? `set the retired algorithms to ${formatList(names)}`
      : 'allowed every signature algorithm',
  };
  return deeds[event] ?? `did something that this page has no words for (${event})`;
}

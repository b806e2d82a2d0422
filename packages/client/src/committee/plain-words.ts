import { fromBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { hex } from '@scure/base';
import { algorithmName } from '../accounts/algorithms.ts';
import { formatAmount } from '../billing/money.ts';
import { ClaimsSchema } from '../gen/rainforest/enclave/v1/registry_pb.ts';
import type { Dossier } from './dossier.ts';
import type { Policy } from './types.ts';

const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Text that others chose must not hide or rearrange the sentence around it. */
export const tamed = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Cs}\uFFFD]/gu, '?');

export function policyInWords(policy: Policy, money: (amount: number) => string): string[] {
  const issuing = policy.allowance > 0 ? ` past ${money(policy.allowance)} a month for each treasurer` : '';
  const subjects: [boolean, string][] = [
    [policy.roles, 'roles'],
    [policy.prices, 'prices'],
    [policy.months, 'giving or moving months'],
    [policy.enclaves, 'admitting an enclave'],
    [policy.money, `deposits or gift codes${policy.money ? issuing : ' of any amount'}`],
  ];
  const sentence = (start: string, guarded: boolean): string[] => {
    const names = subjects.filter(([isGuarded]) => isGuarded === guarded).map(([, name]) => name);
    return names.length > 0 ? [`${start} ${listed(names)}.`] : [];
  };
  return [...sentence('The committee decides on', true), ...sentence('One person alone decides on', false)];
}

/** Says what a proposal asks: a summary, and then its details. */
export function inPlainWords({
  change,
  names,
  currency,
  disclosed,
  proposal,
}: Dossier): [string, ...string[]] {
  const who = (account: string): string => `${tamed(names[account] ?? '')} (${account})`.trim();
  const money = (amount: number): string => formatAmount(amount, currency);
  const amount = disclosed ? money(disclosed.amount) : 'an amount that this device cannot check';

  switch (change.case) {
    case 'committee': {
      const { threshold, accounts, policy, barred } = change.value;
      const terms = `any ${threshold} of ${listed(accounts.map(who))}`;
      return policy
        ? [`Form a committee of ${terms}.`, ...policyInWords(policy, money)]
        : [
            `Hand over to a new committee of ${terms}.`,
            ...barred.map((account) => `${who(account)} may take no part in this.`),
          ];
    }
    case 'policy':
      return ['Change the committee’s policy.', ...policyInWords(change.value, money)];
    case 'prices': {
      const { price, plans, currency: next } = change.value;
      const offers = plans.map((plan) => `${plan.months} months cost ${formatAmount(plan.price, next)}.`);
      return [
        `Set the price of a month to ${formatAmount(price, next)}.`,
        ...(next === currency ? [] : [`The currency changes from ${currency} to ${next}.`]),
        ...(offers.length > 0 ? offers : ['There is no lower price for several months.']),
      ];
    }
    case 'roles': {
      const { account, librarian, treasurer } = change.value;
      if (!librarian && !treasurer) return [`Take all staff roles from ${who(account)}.`];
      const [role, other] = librarian ? ['librarian', 'treasurer'] : ['treasurer', 'librarian'];
      return [`Make ${who(account)} a ${role}${librarian && treasurer ? ' and a' : ', and not a'} ${other}.`];
    }
    case 'treasury':
      return [
        `Make ${who(proposal.proposer)} the only treasurer, with a new treasury key.`,
        'Nobody will be able to read the amounts of earlier deposits and gift codes, though they keep their value.',
      ];
    case 'deposit':
      return [
        `Deposit ${amount} for ${who(change.value.account)}.`,
        ...(disclosed?.text ? [`The treasurer gives the reference “${tamed(disclosed.text)}”.`] : []),
      ];
    case 'gifts': {
      const count = change.value.gifts.length;
      const total = disclosed && count > 1 ? [`That is ${money(count * disclosed.amount)} in all.`] : [];
      return [`Issue ${counted(count, 'gift code')} worth ${amount}${count > 1 ? ' each' : ''}.`, ...total];
    }
    case 'grant':
      return [`Give ${who(change.value.account)} ${counted(change.value.months, 'free month')}.`];
    case 'move':
      return [
        `Move what is left of the subscription of ${who(change.value.from)} to ${who(change.value.to)}.`,
      ];
    case 'algorithms': {
      const retired = change.value.algorithms.map(algorithmName);
      return retired.length > 0
        ? [`Retire ${listed(retired)}.`, 'Accounts may sign with every other algorithm.']
        : ['Let accounts sign with every algorithm.'];
    }
    case 'enclave': {
      const { claims } = change.value;
      return [
        `Admit the enclave of the organisation “${tamed(fromBinary(ClaimsSchema, claims).mspId)}”.`,
        'It gets the secret that opens all the library’s records, for good.',
        `Its fingerprint is ${hex.encode(sha256(claims))}.`,
      ];
    }
    case 'file':
      if (!disclosed) return ['Sign a file that this device cannot open.'];
      return [
        `Sign the file “${tamed(disclosed.text)}” of ${counted(disclosed.size, 'byte')}.`,
        `Its SHA-256 is ${hex.encode(disclosed.sha256)}.`,
      ];
    case undefined:
      return ['Do something that this version of Rainforest does not know.'];
  }
}

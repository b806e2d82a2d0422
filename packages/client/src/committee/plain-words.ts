import { fromBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { present } from '@rainforest/protocol/channel';
import { storedDenomination } from '@rainforest/protocol/currencies';
import { ClaimsSchema } from '@rainforest/protocol/enclave-messages';
import type { HeldInvitation } from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import { formatAmount } from '../billing/money.ts';
import { stewardFingerprint } from '../cards/candidate.ts';
import type { BankDetails } from '../facts.ts';
import {
  listed,
  policyChangeInWords,
  policyInWords,
  pricesInWords,
  retiredInWords,
  rolesInWords,
  type Words,
} from './amendment-words.ts';
import type { Dossier } from './dossier.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Text that others chose must not hide or rearrange the sentence around it. */
export const tamed = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Cs}\uFFFD]/gu, '?');

function bankInWords({ holder, iban, bic, text }: BankDetails): string {
  const parts = {
    'the holder': holder,
    'the IBAN': iban,
    'the BIC': bic,
    'the text': text.replaceAll('\n', ' '),
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `the account with ${listed(given.map(([part, value]) => `${part} “${tamed(value)}”`))}`;
}

function invitationsInWords(invitations: HeldInvitation[]): Words {
  const total = invitations.reduce((sum, { months }) => sum + months, 0);
  const lengths = [...new Set(invitations.map(({ months }) => months))].sort((a, b) => b - a);
  const details = lengths.map((length) => {
    const alike = invitations.filter(({ months }) => months === length);
    const numbers = alike.flatMap(({ memberNumber }) => (memberNumber ? [`“${tamed(memberNumber)}”`] : []));
    const others = alike.length - numbers.length;
    const whom = [...numbers, ...(others > 0 ? [`${others} without a member number`] : [])];
    return `With ${counted(length, 'month')}: ${listed(whom)}.`;
  });
  return [
    `Release ${counted(invitations.length, 'invitation')}, with ${counted(total, 'free month')} in all.`,
    ...details,
  ];
}

/** Says what a proposal asks: a summary, and then its details. */
export function inPlainWords({ change, names, currency, decimals, disclosed, proposal }: Dossier): Words {
  const who = (account: string): string => `${tamed(names[account] ?? '')} (${account})`.trim();
  const library = storedDenomination({ currency, decimals });
  const money = (amount: number): string => formatAmount(amount, library);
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
      return policyChangeInWords(change.value, money);
    case 'prices':
      return pricesInWords(change.value, library);
    case 'roles':
      return rolesInWords(change.value, who(change.value.account));
    case 'treasury':
      return [
        `Make ${who(proposal.proposer)} the only treasurer, with a new treasury key.`,
        'Earlier deposits and gift codes keep their value. The keys to their amounts go to the new treasurer, if they were held back for her.',
      ];
    case 'deposit': {
      const { account, purchase } = change.value;
      const whole = disclosed && purchase ? money(disclosed.amount + purchase.price) : amount;
      return [
        `Deposit ${whole} for ${who(account)}.`,
        ...(purchase
          ? [`Of that, ${money(purchase.price)} buys ${counted(purchase.months, 'month')} at once.`]
          : []),
        ...(disclosed?.text ? [`The proposer gives the reference “${tamed(disclosed.text)}”.`] : []),
      ];
    }
    case 'steward':
      return [
        'Appoint a steward, in place of any other.',
        'It starts each month when that is due, records card payments, and holds the key to the books.',
        `Its fingerprint is ${stewardFingerprint(present(change.value.keys))}.`,
      ];
    case 'bank': {
      const { bank, before } = change.value;
      return [
        bank ? `Ask members to send their transfers to ${bankInWords(bank)}.` : 'Remove the bank’s details.',
        ...(before ? [`Until now they go to ${bankInWords(before)}.`] : []),
      ];
    }
    case 'invitations':
      return invitationsInWords(change.value.invitations);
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
    case 'algorithms':
      return retiredInWords(change.value);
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

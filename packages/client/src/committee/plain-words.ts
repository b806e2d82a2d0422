import { fromBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { storedDenomination } from '@rainforest/protocol/currencies';
import { ClaimsSchema } from '@rainforest/protocol/enclave-messages';
import { hex } from '@scure/base';
import { formatAmount } from '../billing/money.ts';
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

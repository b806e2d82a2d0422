// Says what a proposal changes in a record, from what, and to what. Both sides are in the bytes that are signed.
import { type Denomination, possibleDecimals, storedDenomination } from '@rainforest/protocol/currencies';
import type * as wire from '@rainforest/protocol/messages';
import type { RetireAlgorithmsRequest, SetRolesRequest } from '@rainforest/protocol/messages';
import { algorithmName } from '../accounts/algorithms.ts';
import { formatAmount } from '../billing/money.ts';
import type { Policy } from './types.ts';

export type Words = [summary: string, ...details: string[]];
type Money = (amount: number) => string;

const GUARDS = [
  ['roles', 'roles'],
  ['prices', 'prices'],
  ['months', 'giving or moving months'],
  ['enclaves', 'admitting an enclave'],
  ['money', 'deposits or gift codes'],
] as const;

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const sentence = (start: string, items: string[], end = ''): string[] =>
  items.length > 0 ? [`${start} ${listed(items)}${end}.`] : [];
const orElse = ([first, ...rest]: string[], nothing: string): Words => [first ?? nothing, ...rest];
const replacesAll = (record: string): string =>
  `It replaces ${record} as a whole, so it fails if that has changed since it was proposed.`;

export function policyInWords(policy: Policy, money: Money): string[] {
  const past = policy.allowance > 0 ? ` past ${money(policy.allowance)} a month for each treasurer` : '';
  const subjects = (guarded: boolean, issuing: string): string[] =>
    GUARDS.filter(([guard]) => policy[guard] === guarded).map(([guard, name]) =>
      guard === 'money' ? name + issuing : name,
    );
  return [
    ...sentence('The committee decides on', subjects(true, past)),
    ...sentence('One person alone decides on', subjects(false, ' of any amount')),
    ...(policy.money
      ? [`The steward may record card payments of ${money(policy.stewardAllowance)} a month alone.`]
      : []),
  ];
}

export function policyChangeInWords(after: wire.Policy, money: Money): Words {
  const { before } = after;
  const summary = 'Change the committee’s policy.';
  if (!before) return [summary, ...policyInWords(after, money), replacesAll('the policy')];
  const becoming = (guarded: boolean): string[] =>
    GUARDS.filter(([guard]) => after[guard] === guarded && before[guard] !== guarded).map(([, name]) => name);
  const details = [
    ...sentence('The committee, and no longer one person alone, decides on', becoming(true)),
    ...sentence('One person alone, and no longer the committee, decides on', becoming(false)),
  ];
  if (after.allowance !== before.allowance) {
    const [from, to] = [money(before.allowance), money(after.allowance)];
    details.push(`What each treasurer may issue alone in a month goes from ${from} to ${to}.`);
  }
  if (after.stewardAllowance !== before.stewardAllowance) {
    const [from, to] = [money(before.stewardAllowance), money(after.stewardAllowance)];
    details.push(`What the steward may record alone in a month goes from ${from} to ${to}.`);
  }
  return details.length > 0 ? [summary, ...details] : ['Leave the committee’s policy as it is.'];
}

export function pricesInWords(after: wire.Prices, library: Denomination): Words {
  const { before } = after;
  const unitOf = (prices: wire.Prices, otherwise: Denomination): Denomination =>
    prices.decimals === undefined && prices.currency === otherwise.currency
      ? otherwise
      : storedDenomination(prices);
  if (!before) return wholePricesInWords(after, unitOf(after, library), library);

  const unit = unitOf(after, unitOf(before, library));
  const isSameCurrency = before.currency === after.currency;
  // Settling the decimals changes no amount, so both sides are then read alike.
  const unitBefore = isSameCurrency ? unit : unitOf(before, library);
  const sentences = isSameCurrency
    ? decimalsInWords(before, after)
    : [`Change the currency from ${before.currency} to ${after.currency}.`];
  const [from, to] = [formatAmount(before.price, unitBefore), formatAmount(after.price, unit)];
  if (from !== to) sentences.push(`Change the price of a month from ${from} to ${to}.`);
  const lengths = new Set([...before.plans, ...after.plans].map(({ months }) => months));
  for (const months of [...lengths].sort((a, b) => a - b)) {
    const costIn = ({ plans }: wire.Prices, denomination: Denomination): string | undefined => {
      const plan = plans.find((other) => other.months === months);
      return plan && formatAmount(plan.price, denomination);
    };
    const [was, is] = [costIn(before, unitBefore), costIn(after, unit)];
    if (was && is && was !== is) sentences.push(`Change the price of ${months} months from ${was} to ${is}.`);
    if (!was && is) sentences.push(`Add a plan of ${months} months for ${is}.`);
    if (was && !is) sentences.push(`Remove the plan of ${months} months for ${was}.`);
  }
  return orElse(sentences, 'Leave the prices as they are.');
}

function decimalsInWords(before: wire.Prices, { currency, decimals }: wire.Prices): string[] {
  if (decimals === undefined || decimals === before.decimals) return [];
  const priceWith = (digits: number): string => formatAmount(before.price, { currency, decimals: digits });
  const others = before.decimals === undefined ? possibleDecimals(currency) : [before.decimals];
  const rejected = others
    .filter((digits) => digits !== decimals)
    .map((digits) => `, not ${priceWith(digits)}`);
  return [
    `Settle that amounts in ${currency} have ${decimals || 'no'} decimals.`,
    `The price of a month then reads ${priceWith(decimals)}${rejected.join('')}.`,
    'Every balance, deposit and allowance is read the same way. Once money is recorded, this cannot be undone.',
  ];
}

function wholePricesInWords({ price, plans }: wire.Prices, unit: Denomination, library: Denomination): Words {
  const offers = plans.map((plan) => `${plan.months} months cost ${formatAmount(plan.price, unit)}.`);
  const [from, to] = [library.currency, unit.currency];
  return [
    `Set the price of a month to ${formatAmount(price, unit)}.`,
    ...(from === to ? [] : [`The currency changes from ${from} to ${to}.`]),
    ...(offers.length > 0 ? offers : ['There is no lower price for several months.']),
    replacesAll('the list of prices'),
  ];
}

export function rolesInWords(
  { librarian, treasurer, keepLibrarian, keepTreasurer }: SetRolesRequest,
  who: string,
): Words {
  if (keepLibrarian && keepTreasurer) return [`Leave the roles of ${who} as they are.`];
  if (keepLibrarian || keepTreasurer) {
    const [role, isGiven] = keepTreasurer ? ['librarian', librarian] : ['treasurer', treasurer];
    return [isGiven ? `Make ${who} a ${role}.` : `Take the role of ${role} from ${who}.`];
  }
  if (!librarian && !treasurer) return [`Take all staff roles from ${who}.`];
  const [role, other] = librarian ? ['librarian', 'treasurer'] : ['treasurer', 'librarian'];
  return [`Make ${who} a ${role}${librarian && treasurer ? ' and a' : ', and not a'} ${other}.`];
}

export function retiredInWords({ algorithms, before }: RetireAlgorithmsRequest): Words {
  const [from = [], to] = [before?.algorithms.map(algorithmName), algorithms.map(algorithmName)];
  const lacking = (names: string[], others: string[]): string[] =>
    names.filter((name) => !others.includes(name));
  const sentences = [
    ...sentence('Retire', lacking(to, from)),
    ...sentence('Allow', lacking(from, to), ' again'),
  ];
  if (before) return orElse(sentences, 'Leave the retired algorithms as they are.');
  const others = `Let accounts sign with every${to.length > 0 ? ' other' : ''} algorithm.`;
  return orElse([...sentences, others, replacesAll('the list of retired algorithms')], others);
}

import {
  type BankDetails,
  type Facts,
  formatAmount,
  MAX_MONTHS,
  type Plan,
  type SettingsChanges,
} from '@rainforest/client';
import { type Command, InvalidArgumentError } from 'commander';
import { Context, verb, wholeNumber } from '../context.ts';
import { readAmount } from './decimals.ts';

export interface BankOptions {
  bankHolder?: string;
  iban?: string;
  bic?: string;
  bankText?: string;
}

interface SettingsOptions
  extends
    BankOptions,
    Pick<
      SettingsChanges,
      'name' | 'howToPay' | 'invitationOnly' | 'paymentsBuyMonths' | 'hideDownload' | 'taxRate'
    > {
  price?: string;
  plan?: [months: number, price: string][];
  seller?: string;
  sellerAddress?: string;
  taxNumber?: string;
}

function yesOrNo(text: string): boolean {
  if (/^(?:yes|no)$/i.test(text)) return text.toLowerCase() === 'yes';
  throw new InvalidArgumentError('It must be yes or no.');
}

/** In hundredths of a percent. */
function percentage(text: string): number {
  const [, whole, fraction = ''] = /^(\d{1,3})(?:[.,](\d{1,2}))?\s*%?$/.exec(text.trim()) ?? [];
  const rate = Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
  if (rate <= 10_000) return rate;
  throw new InvalidArgumentError('It must be a percentage up to 100, with at most two decimals.');
}

function furtherPlan(text: string, plans: SettingsOptions['plan'] = []): SettingsOptions['plan'] {
  const [, months, price] = /^(.*?)=(.+)$/.exec(text) ?? [];
  if (months === undefined || price === undefined) throw new InvalidArgumentError('Write it as in 12=99.00.');
  return [...plans, [wholeNumber(2, MAX_MONTHS)(months), price]];
}

/** The price "none" removes the plan. */
export async function withPlan(
  context: Context,
  plans: Plan[],
  months: number,
  price: string,
): Promise<Plan[]> {
  const others = plans.filter((other) => other.months !== months);
  return price === 'none' ? others : [...others, { months, price: await readAmount(context, price) }];
}

export function withBankOptions(command: Command): Command {
  return command
    .option('--bank-holder <NAME>', 'of the account to which members send transfers')
    .option('--iban <IBAN>', 'of that account')
    .option('--bic <BIC>', 'of its bank')
    .option('--bank-text <TEXT>', 'other details, for a bank with no IBAN');
}

/** Undefined if no option is about the bank. */
export function bankOf(
  { bankHolder, iban, bic, bankText }: BankOptions,
  { bank }: Facts,
): BankDetails | undefined {
  if ([bankHolder, iban, bic, bankText].every((given) => given === undefined)) return undefined;
  return {
    holder: bankHolder ?? bank?.holder ?? '',
    iban: iban ?? bank?.iban ?? '',
    bic: bic ?? bank?.bic ?? '',
    text: bankText ?? bank?.text ?? '',
  };
}

export function addSettingsVerb(program: Command): void {
  const settings = verb(
    program,
    'settings',
    'show the library’s settings; a librarian changes those that she names',
    'rainforest settings --plan 12=99.00 --seller "Canopy Books" --tax-rate 7',
  )
    .option('--name <LIBRARY>', 'the library’s name')
    .option('--price <AMOUNT>', 'of one month')
    .option('--plan <MONTHS=AMOUNT>', 'the price of several months, or none; it can be repeated', furtherPlan)
    .option('--how-to-pay <TEXT>', 'shown wherever funds are short')
    .option(
      '--payments-buy-months <yes|no>',
      'whether a statement’s or a card’s money does so at once',
      yesOrNo,
    )
    .option('--invitation-only <yes|no>', 'whether joining needs an invitation', yesOrNo)
    .option('--hide-download <yes|no>', 'whether the page hides its Download button', yesOrNo)
    .option('--seller <NAME>', 'on receipts')
    .option('--seller-address <TEXT>', 'on receipts')
    .option('--tax-number <TEXT>', 'on receipts')
    .option('--tax-rate <PERCENT>', 'that prices include', percentage);
  withBankOptions(settings).action(async (options: SettingsOptions, command: Command) => {
    const context = new Context(command);
    if (Object.keys(options).length > 0) {
      const changes = await changesOf(context, options);
      await (await context.unlock()).updateSettings(changes);
    }
    const library = await context.facts();
    context.print(library, settingsLines(library));
  });
}

async function changesOf(context: Context, options: SettingsOptions): Promise<SettingsChanges> {
  const { name, howToPay, invitationOnly, paymentsBuyMonths, hideDownload, taxRate } = options;
  const price = options.price === undefined ? undefined : await readAmount(context, options.price);
  const from = await context.facts();
  let { plans } = from;
  for (const [months, typed] of options.plan ?? []) plans = await withPlan(context, plans, months, typed);
  const seller = {
    name: options.seller ?? from.seller?.name ?? '',
    address: options.sellerAddress ?? from.seller?.address ?? '',
    taxNumber: options.taxNumber ?? from.seller?.taxNumber ?? '',
  };
  const bank = bankOf(options, from);
  return {
    from,
    name,
    price,
    plans,
    howToPay,
    invitationOnly,
    paymentsBuyMonths,
    hideDownload,
    bank,
    seller,
    taxRate,
  };
}

/** A text of several lines stays in its column, and an empty one has none. */
export function labelled(label: string, ...texts: (string | undefined)[]): string[] {
  const lines = texts.flatMap((text) => (text ? text.split('\n') : []));
  return lines.map((line, at) => `${(at === 0 ? label : '').padEnd(13)} ${line}`);
}

export const bankLines = ({ bank }: Facts): string[] =>
  labelled(
    'Bank',
    bank?.holder,
    bank?.iban && `IBAN ${bank.iban}`,
    bank?.bic && `BIC ${bank.bic}`,
    bank?.text,
  );

function settingsLines(library: Facts): string[] {
  const { name, price, plans, howToPay, paymentsBuyMonths, invitationOnly, hideDownload, seller, taxRate } =
    library;
  return [
    ...labelled('Library', name),
    ...labelled(
      'Prices',
      `${formatAmount(price, library)} a month`,
      ...plans.map((plan) => `${formatAmount(plan.price, library)} for ${plan.months} months`),
    ),
    ...labelled('Tax', `${taxRate / 100}%, included`),
    ...labelled('Payments', paymentsBuyMonths ? 'buy months at once' : 'go to the balance'),
    ...labelled('Joining', invitationOnly ? 'by invitation' : 'open to anyone'),
    ...labelled('Download', hideDownload ? 'hidden' : 'offered'),
    ...labelled('How to pay', howToPay),
    ...bankLines(library),
    ...labelled('Seller', seller?.name, seller?.address, seller?.taxNumber),
  ];
}

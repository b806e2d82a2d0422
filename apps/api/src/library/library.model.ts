import { Field, ID, Int, Float, ObjectType } from '@nestjs/graphql';
import { Base64 } from '../graphql/base64.ts';
import { DateTime } from '../graphql/date-time.ts';

@ObjectType('Plan', {
  description: 'The price of several months, in place of that many times the price of one.',
})
export class Plan {
  @Field(() => Int, { description: 'How many months it buys.' })
  months!: number;

  @Field(() => Float, { description: 'The price of them all, as a whole number of minor units.' })
  price!: number;
}

@ObjectType('BankDetails', { description: 'Where members send transfers. Any part may be empty.' })
export class BankDetails {
  @Field(() => String, { description: "The name of the account's holder." })
  holder!: string;

  @Field(() => String, { description: 'In upper case, without spaces.' })
  iban!: string;

  @Field(() => String, { description: 'In upper case, without spaces.' })
  bic!: string;

  @Field(() => String, { description: 'For a bank that needs other details, as plain text.' })
  text!: string;
}

@ObjectType('Seller', { description: 'What a receipt says of the library. Any part may be empty.' })
export class Seller {
  @Field(() => String, { description: 'Its legal name.' })
  name!: string;

  @Field(() => String, { description: 'Its postal address, as lines of plain text.' })
  address!: string;

  @Field(() => String, { description: 'Its number with the tax office.' })
  taxNumber!: string;
}

@ObjectType('Facts', { description: 'What anyone may know of a founded library.' })
export class Facts {
  @Field(() => String, { description: "The library's name." })
  name!: string;

  @Field(() => String, { description: 'The ISO 4217 code of its currency.' })
  currency!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'How many digits of an amount follow the point. Null while an older library has yet to say which it meant.',
  })
  decimals!: number | null;

  // The ledger's uint32 does not fit GraphQL's Int.
  @Field(() => Float, { description: 'The price of one month, as a whole number of minor units.' })
  price!: number;

  @Field(() => [Plan], { description: 'In order of months.' })
  plans!: Plan[];

  @Field(() => String, { description: 'How a member gets money into her balance, as plain text.' })
  howToPay!: string;

  @Field(() => Boolean, { description: 'Whether registering needs an invitation.' })
  invitationOnly!: boolean;

  @Field(() => Boolean, { description: 'Whether money from a statement or a card buys months at once.' })
  paymentsBuyMonths!: boolean;

  @Field(() => BankDetails, { nullable: true, description: 'Null if the library has given none.' })
  bank!: BankDetails | null;

  @Field(() => Seller, { nullable: true, description: 'Null if the library has named none.' })
  seller!: Seller | null;

  @Field(() => Int, { description: 'The tax that prices include, in hundredths of a percent.' })
  taxRate!: number;

  @Field(() => Boolean, { description: "Whether the page offers readers no download of a book's file." })
  hideDownload!: boolean;

  @Field(() => Int, { description: 'The running month, counted from 1.' })
  month!: number;

  @Field(() => Int, { description: 'Counted from 1; every rotation raises it.' })
  generation!: number;

  @Field(() => DateTime, { description: 'When it was founded. Months end on that day.' })
  foundedAt!: string;

  @Field(() => DateTime, { description: 'When the running month is due to end.' })
  dueAt!: string;
}

@ObjectType('Rotation', { description: 'A change of the keys to the shelves.' })
export class Rotation {
  @Field(() => Int, { description: 'The generation that it began.' })
  generation!: number;

  @Field(() => Int, { description: 'The month that now runs. A rotation need not begin a new one.' })
  month!: number;

  @Field(() => DateTime, { description: 'When that month is due to end.' })
  dueAt!: string;
}

@ObjectType('Library', { description: 'A library, and the key that requests to it are sealed to.' })
export class Library {
  @Field(() => ID, { description: 'Chosen at random at the first start. Every signature covers it.' })
  id!: string;

  @Field(() => String, {
    description: 'The hash of `requestKey`. A client computes it for itself, and pins it.',
  })
  fingerprint!: string;

  @Field(() => Base64, { description: "The enclave's request key." })
  requestKey!: Uint8Array;

  @Field(() => String, { description: 'How the enclave proves what it runs. `simulated` proves nothing.' })
  attestation!: string;

  @Field(() => Boolean, { description: 'Whether it is a throwaway library that anyone may enter as staff.' })
  demo!: boolean;

  @Field(() => Facts, { nullable: true, description: 'Null until the library is founded.' })
  facts!: Facts | null;
}

// Stocks the demo as a librarian and her readers would: through the SDK and the API, on the real ledger.
import {
  Library,
  memoryStore,
  type NewAccount,
  Profile,
  RainforestError,
  type Session,
} from '@rainforest/client';
import type { DemoGuest, DemoKeys } from '@rainforest/protocol/demo';
import { findBooks } from '../book-files.ts';

const PASSPHRASE = 'rainforest demo';
const LIBRARIAN = 'Owl';

const SETTINGS = {
  plans: [
    { months: 3, price: 1350 },
    { months: 12, price: 4800 },
  ],
  howToPay:
    'This is a demo, so the money is make-believe. Switch to the librarian, open Deposits at the desk, and record ' +
    'any amount for your account number.\nA real library would give its bank details or its opening hours here.',
};

interface Regular {
  name: string;
  deposit: number;
  /** How many months she buys in each month of the demo's past. */
  buys: number[];
  isLibrarian?: boolean;
}

/** Two rotations lie behind the demo, so that the dashboard has a past and the next one updates a shelf. */
const MONTHS = 3;
const READER: Regular = { name: 'Toucan', deposit: 7500, buys: [0, 0, 12] };
const OTHERS: Regular[] = [
  { name: 'Capybara', deposit: 2000, buys: [1, 1, 1], isLibrarian: true },
  { name: 'Tree Frog', deposit: 1500, buys: [3, 0, 0] },
  { name: 'Tapir', deposit: 2500, buys: [0, 3, 0] },
  { name: 'Sloth', deposit: 1000, buys: [0, 1, 0] },
  { name: 'Ocelot', deposit: 1000, buys: [0, 0, 1] },
];

export interface DemoSite {
  url: string;
  setupCode: string;
  booksFolder: string;
  log: (step: string) => void;
}

export async function stockDemo({ url, setupCode, booksFolder, log }: DemoSite): Promise<DemoKeys> {
  const profile = (): Profile => new Profile(new Library(url), memoryStore());

  log('Founding the demo library');
  const founder = await profile().found({
    code: setupCode,
    libraryName: 'Canopy Library',
    currency: 'USD',
    price: 500,
    name: LIBRARIAN,
    passphrase: PASSPHRASE,
  });
  const desk = founder.session;
  await desk.updateSettings(SETTINGS);
  await addBooks(desk, booksFolder);

  log('Enrolling its members');
  const enrol = async ({
    name,
    deposit,
    buys,
    isLibrarian,
  }: Regular): Promise<NewAccount & Pick<Regular, 'buys'>> => {
    const member = await profile().register({ name, passphrase: PASSPHRASE });
    await desk.treasury.deposit({ account: member.account, amount: deposit, reference: `Cash from ${name}` });
    if (isLibrarian) await desk.members.setRoles(member.account, { librarian: true, treasurer: false });
    return { ...member, buys };
  };
  const reader = await enrol(READER);
  const members = [reader];
  for (const regular of OTHERS) members.push(await enrol(regular));
  await desk.treasury.gift({ amount: 1000, count: 3 });

  for (let month = 1; month <= MONTHS; month++) {
    log(`Living through month ${month} of ${MONTHS}`);
    if (month > 1) await desk.rotate({ early: true });
    for (const { session, buys } of members) {
      const months = buys[month - 1];
      if (months) await session.subscribe({ months });
    }
  }
  return { passphrase: PASSPHRASE, librarian: guest(LIBRARIAN, founder), reader: guest(READER.name, reader) };
}

async function addBooks(desk: Session, folder: string): Promise<void> {
  const found = await findBooks(folder);
  const results = await desk.books.add(found.filter((file) => 'read' in file));
  const refused = [...found, ...results].find((result) => 'error' in result);
  if (refused) {
    throw new RainforestError(
      refused.error.code,
      `The demo cannot add ${refused.file}: ${refused.error.message}`,
    );
  }
}

function guest(name: string, { account, phrase }: NewAccount): DemoGuest {
  return { account, name, phrase };
}

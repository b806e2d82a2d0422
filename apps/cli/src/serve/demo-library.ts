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
  /** How many she buys. */
  months: number;
  isLibrarian?: boolean;
}

const READER: Regular = { name: 'Toucan', deposit: 7500, months: 12 };
const OTHERS: Regular[] = [
  { name: 'Capybara', deposit: 2000, months: 1, isLibrarian: true },
  { name: 'Tree Frog', deposit: 1500, months: 3 },
  { name: 'Tapir', deposit: 2500, months: 3 },
  { name: 'Sloth', deposit: 1000, months: 0 },
  { name: 'Ocelot', deposit: 1000, months: 1 },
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
  const enrol = async ({ name, deposit, months, isLibrarian }: Regular): Promise<NewAccount> => {
    const member = await profile().register({ name, passphrase: PASSPHRASE });
    await desk.treasury.deposit({ account: member.account, amount: deposit, reference: `Cash from ${name}` });
    if (isLibrarian) await desk.members.setRoles(member.account, { librarian: true, treasurer: false });
    if (months > 0) await member.session.subscribe({ months });
    return member;
  };
  const reader = await enrol(READER);
  for (const regular of OTHERS) await enrol(regular);
  await desk.treasury.gift({ amount: 1000, count: 3 });

  // So the tour's rotation has a shelf to update. A new month would put the next due date a further month away.
  log('Shelving its keys');
  await desk.rotate({ sameMonth: true });
  return { passphrase: PASSPHRASE, librarian: guest(LIBRARIAN, founder), reader: guest(READER.name, reader) };
}

async function addBooks(desk: Session, folder: string): Promise<void> {
  const { found } = await findBooks([folder]);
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

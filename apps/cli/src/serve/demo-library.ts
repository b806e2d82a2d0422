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
    'This is a demo, so the money is make-believe. Switch to the librarian, open Money at the desk, and record ' +
    'any amount for your account number.\nA real library would give its bank details here, and could take cards.',
  seller: { name: 'Canopy Library', address: 'A demo, which sells nothing', taxNumber: '' },
  taxRate: 700,
};

interface Regular {
  name: string;
  deposit: number;
  /** How many she buys from her balance. */
  months: number;
  isLibrarian?: boolean;
  /** Her deposit buys the months at once, as a transfer would. */
  buyMonths?: boolean;
}

const READER: Regular = { name: 'Toucan', deposit: 7500, months: 12 };
const OTHERS: Regular[] = [
  { name: 'Capybara', deposit: 2000, months: 1, isLibrarian: true },
  { name: 'Tree Frog', deposit: 1500, months: 3 },
  { name: 'Tapir', deposit: 1500, months: 0, buyMonths: true },
  { name: 'Sloth', deposit: 1000, months: 0 },
  { name: 'Ocelot', deposit: 1000, months: 1 },
];

const INVITEES = [
  { name: 'Macaw', memberNumber: '1001', months: 6 },
  { name: 'Jaguar', memberNumber: '1002', months: 2 },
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
  const enrol = async ({ name, deposit, months, isLibrarian, buyMonths }: Regular): Promise<NewAccount> => {
    const member = await profile().register({ name, passphrase: PASSPHRASE });
    await desk.treasury.deposit({
      account: member.account,
      amount: deposit,
      reference: `Cash from ${name}`,
      buyMonths,
    });
    if (isLibrarian) await desk.members.setRoles(member.account, { librarian: true, treasurer: false });
    if (months > 0) await member.session.subscribe({ months });
    return member;
  };
  const reader = await enrol(READER);
  for (const regular of OTHERS) await enrol(regular);
  for (const invitee of INVITEES) await desk.members.invite(invitee);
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

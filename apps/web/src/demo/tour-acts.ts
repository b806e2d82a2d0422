// Runs in the worker. The tour plays two people at once, so it holds their sessions apart from the device's unlock.
import { type Book, Profile, type Session, type Status } from '@rainforest/client';
import { memoryStore } from '@rainforest/client/keyless';
import { descendants, openEpub, readMarkup, textOf } from '@rainforest/ebook';
import type { ByteSource } from '@rainforest/protocol/bytes';
import type { DemoGuest } from '@rainforest/protocol/demo';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { fetchKeys } from './demo-server.ts';
import type { Outcomes, Standing, StepName, Visit } from './tour.ts';
import { watchedLibrary, withRequests } from './watched-library.ts';

const NEWCOMER = 'Hummingbird';
const FIRST_CHOICE = 'The Night Ferry';
const LATER_SEARCHES = ['moon', 'bread'];
/** Enough for the tour's two payments, with something left to keep secret. */
const DEPOSIT_IN_MONTHS = 4;
const OPENING_LENGTH = 400;

const sessions = new Map<string, Session>();
const emptyProfile = (): Profile => new Profile(watchedLibrary(), memoryStore());

async function sessionOf({ phrase }: DemoGuest): Promise<Session> {
  const session = sessions.get(phrase) ?? (await emptyProfile().recover({ phrase, passphrase: phrase }));
  sessions.set(phrase, session);
  return session;
}

export const librarian = async (): Promise<Session> => sessionOf((await fetchKeys()).librarian);

export async function takeStep(name: StepName, newcomer: DemoGuest | undefined): Promise<Outcomes[StepName]> {
  if (name === 'join') return join();
  if (!newcomer) throw new RainforestError('CONFLICT', 'The tour was started again in another tab.');
  return { pay, read, hide, rotate, refusal: beRefused, renew }[name](newcomer);
}

async function join(): Promise<Outcomes['join']> {
  const [desk, { passphrase }] = await Promise.all([librarian(), fetchKeys()]);
  const { library: facts } = await desk.status();
  const invitation = facts.invitationOnly ? (await desk.members.invite()).code : undefined;
  const { session, account, phrase } = await emptyProfile().register({
    name: NEWCOMER,
    passphrase,
    invitation,
  });
  sessions.set(phrase, session);
  if (facts.price > 0) await desk.treasury.deposit({ account, amount: DEPOSIT_IN_MONTHS * facts.price });
  return { newcomer: { name: NEWCOMER, account, phrase }, ...standingOf(await session.status()) };
}

/** Pays nothing if she is subscribed, so a step that a reload interrupted can be taken again. */
async function pay(newcomer: DemoGuest): Promise<Outcomes['pay']> {
  const session = await sessionOf(newcomer);
  const { month } = await session.status();
  const status = await session.subscribe({ ifPaidThrough: month - 1 });
  const payment = (await session.receipts()).find(({ kind }) => kind === 'payment');
  return { paid: payment?.amount ?? 0, ...standingOf(status) };
}

async function read(newcomer: DemoGuest): Promise<Outcomes['read']> {
  const session = await sessionOf(newcomer);
  const book = await chooseBook(session);
  return { book, opening: await openingOf(await session.openBook(book.id)) };
}

async function hide(newcomer: DemoGuest): Promise<Outcomes['hide']> {
  const session = await sessionOf(newcomer);
  // After a reload hers is a new device, which first fetches what every member's does.
  await read(newcomer);
  const visits: Visit[] = [];
  for (const search of LATER_SEARCHES) {
    const visit = await withRequests(async () => {
      const [book] = (await session.catalogue.books({ search })).books;
      if (!book)
        throw new RainforestError(
          'NOT_FOUND',
          `The tour needs a book about “${search}”. Add one at the desk.`,
        );
      const { hiddenAmong } = await session.planOpening(book.id);
      await (await session.openBook(book.id)).read(0, book.size);
      return { search, title: book.title, hiddenAmong };
    });
    visits.push(visit);
  }
  return { visits };
}

/** Likewise starts no second month once hers is over. */
async function rotate(newcomer: DemoGuest): Promise<Outcomes['rotate']> {
  const [desk, session] = await Promise.all([librarian(), sessionOf(newcomer)]);
  await ((await session.status()).subscribed ? desk.rotate({ early: true }) : desk.finishRotation());
  return { shelves: (await desk.rotationPlan()).shelves, ...standingOf(await session.status()) };
}

async function beRefused(newcomer: DemoGuest): Promise<Outcomes['refusal']> {
  const session = await sessionOf(newcomer);
  const book = await chooseBook(session);
  try {
    await session.openBook(book.id);
  } catch (error) {
    if (hasCode(error, 'NOT_SUBSCRIBED')) return { book, reason: error.message };
    throw error;
  }
  throw new RainforestError(
    'CONFLICT',
    `The book opened, because ${newcomer.name} was given more months outside the tour. Start again to see a refusal.`,
  );
}

async function renew(newcomer: DemoGuest): Promise<Outcomes['renew']> {
  return { ...(await pay(newcomer)), ...(await read(newcomer)) };
}

function standingOf({ balance, month, paidThrough, library: { currency, decimals } }: Status): Standing {
  return { balance, month, paidThrough, currency, decimals };
}

/** A visitor may have withdrawn the first choice. */
async function chooseBook({ catalogue }: Session): Promise<Book> {
  for (const search of [FIRST_CHOICE, '']) {
    const book = (await catalogue.books({ search })).books.find(({ format }) => format === 'EPUB');
    if (book) return book;
  }
  throw new RainforestError('NOT_FOUND', 'The tour needs an EPUB to read. Add one at the desk.');
}

async function openingOf(source: ByteSource): Promise<string> {
  const { archive, chapters } = await openEpub(source);
  const page = chapters[0] && (await readMarkup(archive, chapters[0].path));
  return textOf(descendants(page, 'p')[0]).slice(0, OPENING_LENGTH);
}

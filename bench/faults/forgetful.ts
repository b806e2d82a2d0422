// Someone whose connection fails in the middle of a write, and who does not try again. Later she does the same thing
// anew. All that she is told of either is held against the ledger.
import { setTimeout as sleep } from 'node:timers/promises';
import { EarlierAttempt, type Session } from '@rainforest/client';
import { ignoring } from '@rainforest/protocol/errors';
import { PRICE, signIn } from '../../e2e/support/sdk.js';
import { whenServed } from './host.ts';
import { type Loss, startLossyProxy } from './lossy-proxy.ts';
import type { Model } from './model.ts';
import { doneAmong, seeded, type Wish } from './wishes.ts';

type OwnWish = Extract<Wish, { kind: 'deposit' | 'gift' | 'grant' | 'pay' }>;

export interface Forgetful {
  /** A librarian and treasurer, reached with no loss. */
  session: Session;
  phrase: string;
  /** The page asks what became of a write when it loads. A program only makes its next call, in a later month. */
  uses: 'page' | 'program';
  seed: number;
  /** A planted fault: one of her acts is reported, and never sent. */
  plant: boolean;
}

function act(session: Session, wish: OwnWish): Promise<unknown> {
  switch (wish.kind) {
    case 'deposit':
      return session.treasury.deposit({ account: wish.account, amount: wish.amount });
    case 'gift':
      return session.treasury.gift({ amount: wish.amount });
    case 'grant':
      return session.members.grantMonths(wish.by, 1);
    case 'pay':
      return session.subscribe();
  }
}

/** How often the ledger shows such a wish. */
async function tally(session: Session, wish: OwnWish): Promise<number> {
  if (wish.kind === 'gift')
    return (await session.treasury.gifts()).items.filter(({ amount }) => amount === wish.amount).length;
  const receipts = await session.receipts();
  if (wish.kind === 'deposit')
    return receipts.filter(({ kind, amount }) => kind === 'deposit' && amount === wish.amount).length;
  return receipts.filter(({ kind }) => kind === (wish.kind === 'pay' ? 'payment' : 'grant')).length;
}

/** Asks until it is confirmed. Returns how many such writes she has been told of, this one included. */
async function actAnew(session: Session, wish: OwnWish): Promise<number> {
  for (let told = 0; ;) {
    try {
      await whenServed(() => act(session, wish));
      return told + 1;
    } catch (error) {
      if (!(error instanceof EarlierAttempt)) throw error;
      told += doneAmong(error.earlier);
    }
  }
}

async function loadPage(session: Session): Promise<number> {
  const lost = await whenServed(() => session.lostAnswers());
  for (const { id } of lost) await session.dismissLostAnswer(id);
  return doneAmong(lost);
}

/** Acts until the run is over. Returns how many writes she gave up. */
export async function forget(
  url: string,
  person: Forgetful,
  model: Model,
  over: AbortSignal,
): Promise<number> {
  const { session, uses } = person;
  const [by, below] = [session.account, seeded(person.seed, `forgetting ${uses}`)];
  let [line, nextLoss]: ['up' | 'failing' | 'down', Loss] = ['up', 'answer'];
  const proxy = await startLossyProxy(url, (body) => {
    if (line === 'down') return 'request';
    if (line === 'up' || !body.includes('"query":"mutation')) return 'nothing';
    line = 'down';
    return nextLoss;
  });
  const count = (wish: OwnWish): Promise<number> => whenServed(() => tally(session, wish));
  const month = async (): Promise<number> => (await whenServed(() => session.status())).month;
  let [abandoned, isPlanted] = [0, !person.plant];
  try {
    const device = await whenServed(() => signIn(proxy.url, person));
    do {
      // No two rounds, of hers or of the other's, have the same amount.
      const amount = 3 * PRICE + 2 * abandoned + Number(uses === 'page');
      const wishes: OwnWish[] = [
        { kind: 'deposit', by, account: by, amount },
        { kind: 'gift', by, amount },
        { kind: 'grant', by },
        { kind: 'pay', by },
      ];
      const wish = wishes[abandoned++ % wishes.length] as OwnWish;
      const before = await count(wish);
      [line, nextLoss] = ['failing', below(4) === 0 ? 'request' : 'answer'];
      await act(device, wish).catch(ignoring('UNAVAILABLE'));
      line = 'up';

      const lostIn = await month();
      while (uses === 'program' && !over.aborted && (await month()) === lostIn) await sleep(250);
      let told = uses === 'page' || over.aborted ? await loadPage(device) : 0;
      const between = await count(wish);
      told += isPlanted ? await actAnew(device, wish) : 1;
      isPlanted = true;
      const after = await count(wish);

      const untrue = Math.max(told - (after - before), Number(after === between));
      model.note('falseSuccesses', untrue, `${wish.kind} on the ${uses}`);
      // What happened beyond this, she was not told of, and the model counts it as doubled.
      for (let times = Math.min(told, after - before); times > 0; times--) model.acknowledge(wish);
    } while (!over.aborted);
    return abandoned;
  } finally {
    proxy.stop();
  }
}

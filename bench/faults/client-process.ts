// A device on which some people act, through the SDK and profiles on disk. The run kills it at any moment.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EarlierAttempt, Library, Profile, RainforestError, type Session } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { hasCode } from '@rainforest/protocol/errors';
import { bookFile } from '../../e2e/support/books.js';
import { bookOf, doneAmong, type Order } from './wishes.ts';

const [url = '', folder = ''] = process.argv.slice(2);
const library = new Library(url);
const markOf = ({ number }: Order): string => join(folder, `done-${number}`);

/**
 * A wish counts as acknowledged when its entry leaves the journal. That moment is marked on disk, so that a kill
 * just after it is not taken for a wish that still has to be made.
 */
async function unlock(order: Order): Promise<{ session: Session; isDone: boolean }> {
  const [profile, mark] = [join(folder, order.wish.by), markOf(order)];
  const store = folderStore(profile);
  const isDone = existsSync(mark);
  const entry = isDone && readFileSync(mark, 'utf8');
  if (entry) await store.delete(entry);
  const marking = {
    ...store,
    delete(name: string): Promise<void> {
      if (name.startsWith('action-')) writeFileSync(mark, name);
      return store.delete(name);
    },
  };
  return {
    session: await new Profile(library, marking).resume(readFileSync(join(profile, 'seed'))),
    isDone: Boolean(entry),
  };
}

async function act(session: Session, { wish }: Order): Promise<unknown> {
  switch (wish.kind) {
    case 'deposit':
      // With no reference, so that only the journal keeps it from being recorded twice.
      return session.treasury.deposit({ account: wish.account, amount: wish.amount });
    case 'pay':
      return session.subscribe();
    case 'rotate':
      return session.rotate({ early: true });
    case 'rekey':
      return session.books.rekey((await library.books({ search: wish.title })).books[0]?.id ?? 'missing');
    case 'add': {
      const [result] = await session.books.add([bookFile(`${wish.title}.epub`, await bookOf(wish.title))]);
      if (result && 'error' in result) throw new RainforestError(result.error.code, result.error.message);
      return result;
    }
  }
}

/** Asks again after each outage, as a person would. */
async function fulfil(order: Order): Promise<void> {
  for (;;) {
    process.send?.('trying');
    try {
      const { session, isDone } = await unlock(order);
      if (!isDone) await act(session, order);
      return;
    } catch (error) {
      if (error instanceof EarlierAttempt) {
        // A month has turned since the attempt that was cut short.
        if (doneAmong(error.earlier) > 0) return;
        rmSync(markOf(order), { force: true });
      } else if (!hasCode(error, 'UNAVAILABLE')) throw error;
      await sleep(200);
    }
  }
}

process.on('disconnect', () => process.exit());
process.on('message', (order: Order) => {
  fulfil(order)
    .then(() => (order.twice ? fulfil({ ...order, number: -order.number }) : undefined))
    .then(
      () => process.send?.('done'),
      (error: unknown) => process.send?.(`${order.wish.kind}: ${String(error)}`),
    );
});
process.send?.('ready');

// The people of a fault run, and what those on the client processes wish.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Library, Profile, type Session } from '@rainforest/client';
import { folderStore } from '@rainforest/client/node';
import { bookFile } from '../../e2e/support/books.js';
import { scratchPath } from '../../e2e/support/scratch.js';
import { found, PASSPHRASE, PRICE } from '../../e2e/support/sdk.js';
import type { Editors } from './editors.ts';
import type { Forgetful } from './forgetful.ts';
import type { Host } from './host.ts';
import type { Model } from './model.ts';
import { bookOf, type Plan, seeded, type Wish } from './wishes.ts';

interface Cast {
  founder: Session;
  treasurer: Session;
  librarian: Session;
  rotator: Session;
  readers: Session[];
  forgetful: Forgetful[];
  editors: Omit<Editors, 'lossyUrl'>;
}

export async function gather(
  { url, setupCode }: Host,
  folder: string,
  model: Model,
  plan: Plan,
): Promise<Cast> {
  const { session: founder, phrase } = await found(url, setupCode);
  async function member(roles?: {
    librarian: boolean;
    treasurer: boolean;
  }): Promise<{ session: Session; phrase: string }> {
    const draft = scratchPath('profile');
    const joined = await new Profile(new Library(url), folderStore(draft)).register({
      name: 'Member',
      passphrase: PASSPHRASE,
    });
    // With it a device unlocks at once, so that the run spends its time on the library.
    writeFileSync(join(draft, 'seed'), joined.session.exportSecret());
    cpSync(draft, join(folder, joined.account), { recursive: true });
    if (roles) await founder.members.setRoles(joined.account, roles);
    // So that a reader can open the books at the end, whatever she has paid for.
    else await founder.members.grantMonths(joined.account, 24);
    return joined;
  }
  async function forgetful(uses: Forgetful['uses']): Promise<Forgetful> {
    const plant = uses === 'page' && Boolean(plan.plantFaults);
    return { ...(await member({ librarian: true, treasurer: true })), uses, seed: plan.seed, plant };
  }
  const readers = [];
  while (readers.length < plan.readers) readers.push((await member()).session);
  const [edited] = await founder.books.add([bookFile('edited.epub', await bookOf('Edited'))]);
  if (!edited || 'error' in edited) throw new Error('The editors’ book was not added.');
  model.expect('add');
  const asLibrarian = { librarian: true, treasurer: false };
  return {
    founder,
    readers,
    treasurer: (await member({ librarian: false, treasurer: true })).session,
    librarian: (await member(asLibrarian)).session,
    rotator: (await member(asLibrarian)).session,
    forgetful: [await forgetful('page'), await forgetful('program')],
    editors: { phrase, bookId: edited.id },
  };
}

/** For each device, what its people wish next, if anything. */
export function scriptsFor(
  { treasurer, librarian, rotator, readers }: Cast,
  model: Model,
  { seed, actions }: Plan,
): (() => Wish | undefined)[] {
  const chance = (purpose: string): ((below: number) => number) => seeded(seed, purpose);
  const [forDeposits, forBooks] = [chance('deposits'), chance('books')];
  const pick = <Item>(items: Item[], below: (bound: number) => number): Item | undefined =>
    items[below(items.length)];
  const paying = (half: number) => {
    const below = chance(`payments ${half}`);
    return (): Wish | undefined => {
      const able = readers.filter(({ account }, at) => at % 2 === half && model.balanceOf(account) >= PRICE);
      return able.length > 0 ? { kind: 'pay', by: pick(able, below)?.account ?? '' } : undefined;
    };
  };
  let [books, rotations] = [0, 0];
  const actionsPerRotation = Math.min(100, actions / 5);
  return [
    () => ({
      kind: 'deposit',
      by: treasurer.account,
      account: pick(readers, forDeposits)?.account ?? '',
      amount: 500 + forDeposits(3000),
    }),
    paying(0),
    paying(1),
    () => {
      const old = model.titles.length > 0 && forBooks(3) === 0 ? pick(model.titles, forBooks) : undefined;
      return { kind: old ? 'rekey' : 'add', by: librarian.account, title: old ?? `Volume x${++books}x` };
    },
    () => {
      if (model.actions < (rotations + 1) * actionsPerRotation) return undefined;
      rotations++;
      return { kind: 'rotate', by: rotator.account };
    },
  ];
}

// What the library must hold after the acknowledged wishes, and a comparison with what it does.
import { Library, type Session } from '@rainforest/client';
import { PRICE } from '../../e2e/support/sdk.js';
import { bookOf, type Wish } from './wishes.ts';

export interface Verdict {
  lost: number;
  doubled: number;
  unreadable: number;
  falseSuccesses: number;
}

interface Expected {
  least: number;
  most: number;
}

export class Model {
  readonly titles: string[] = [];
  actions = 0;
  /** How often each effect must have happened, by a name such as "pay 1234-5678". */
  readonly #expected = new Map<string, Expected>();
  readonly #balances = new Map<string, number>();

  readonly #verdict: Verdict = { lost: 0, doubled: 0, unreadable: 0, falseSuccesses: 0 };

  note(kind: keyof Verdict, count: number, what: string): void {
    if (count <= 0) return;
    this.#verdict[kind] += count;
    console.error(`${kind}: ${what}`);
  }

  balanceOf(account: string): number {
    return this.#balances.get(account) ?? 0;
  }

  expect(effect: string, atMost = 1): void {
    const { least, most } = this.#expected.get(effect) ?? { least: 0, most: 0 };
    this.#expected.set(effect, { least: least + 1, most: most + atMost });
  }

  acknowledge(wish: Wish, tries = 1): void {
    this.actions++;
    // Each time that it is asked for, a rekey makes a new key: an earlier one may have leaked since.
    this.expect(effectOf(wish), wish.kind === 'rekey' ? tries : 1);
    if (wish.kind === 'add') this.titles.push(wish.title);
    if (wish.kind === 'pay') this.#balances.set(wish.by, this.balanceOf(wish.by) - PRICE);
    if (wish.kind === 'deposit') this.#balances.set(wish.account, this.balanceOf(wish.account) + wish.amount);
  }

  async compare(url: string, staff: Session, readers: Session[]): Promise<Verdict> {
    const verdict = this.#verdict;
    const found = await effectsOn(staff, readers);
    for (const name of new Set([...this.#expected.keys(), ...found.keys()])) {
      const [{ least, most }, times] = [
        this.#expected.get(name) ?? { least: 0, most: 0 },
        found.get(name) ?? 0,
      ];
      this.note('lost', least - times, name);
      this.note('doubled', times - most, name);
    }
    // A wrong balance that no receipt explains is a fault of its own.
    const isExplained = verdict.lost + verdict.doubled > 0;
    for (const reader of readers) {
      const difference = (await reader.status()).balance - this.balanceOf(reader.account);
      if (difference !== 0 && !isExplained)
        this.note(difference < 0 ? 'lost' : 'doubled', 1, `the balance of ${reader.account}`);
    }
    for (const [at, title] of this.titles.entries()) {
      const reader = readers[at % readers.length] ?? staff;
      this.note('unreadable', Number(!(await opens(url, reader, title).catch(() => false))), title);
    }
    return verdict;
  }
}

function effectOf(wish: Wish): string {
  if (wish.kind === 'deposit') return `deposit ${wish.account} ${wish.amount}`;
  if (wish.kind === 'pay' || wish.kind === 'grant') return `${wish.kind} ${wish.by}`;
  return wish.kind === 'rekey' ? `rekey ${wish.title}` : wish.kind;
}

/** From the readers' receipts and the staff's log. */
async function effectsOn(staff: Session, readers: Session[]): Promise<Map<string, number>> {
  const found = new Map<string, number>();
  const count = (name: string, times = 1): unknown => found.set(name, (found.get(name) ?? 0) + times);
  for (const reader of readers) {
    for (const { kind, amount, months } of await reader.receipts()) {
      if (kind === 'deposit') count(`deposit ${reader.account} ${amount}`);
      if (kind === 'payment') count(`pay ${reader.account}`);
      // A reader is given more months than that before the run.
      if (kind === 'grant' && months === 1) count(`grant ${reader.account}`);
    }
  }
  let after: string | undefined;
  do {
    const { items, next } = await staff.members.log({ after });
    for (const { event, text, count: times } of items) {
      if (event === 'booksAdded') count('add', times);
      if (event === 'giftsIssued') count('gift', times);
      if (event === 'bookRekeyed') count(`rekey ${text}`);
      if (event === 'monthStarted') count('rotate');
    }
    after = next ?? undefined;
  } while (after);
  return found;
}

async function opens(url: string, reader: Session, title: string): Promise<boolean> {
  const { books } = await new Library(url).books({ search: title });
  const book = await reader.openBook(books.length === 1 ? (books[0]?.id ?? '') : '');
  return Buffer.from(await bookOf(title)).equals(await book.read(0, book.size));
}

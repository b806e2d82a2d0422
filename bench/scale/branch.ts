// One of the suite's two libraries, and the ways in which it grows.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type BookFile, Library, type Session } from '@rainforest/client';
import { Server } from '@rainforest/client/keyless';
import { deriveKeys, fetchIdentity } from '@rainforest/client/testing';
import { actions, Enclave } from '@rainforest/protocol/channel';
import { bookFile } from '../../e2e/support/books.js';
import { found, signIn } from '../../e2e/support/sdk.js';
import type { RunningLibrary } from '../support/library.ts';
import { bookNumbered } from './books.ts';

const ROWS_PER_IMPORT = 5000;
const JOINING_AT_ONCE = 64;

export type Pair = Record<'large' | 'small', Branch>;

export class Branch {
  readonly running: RunningLibrary;
  readonly library: Library;
  readonly founder: Session;
  /** The founder's. */
  readonly phrase: string;
  /** Books are numbered from 0 in the order of adding. */
  books: number;

  private constructor(running: RunningLibrary, founder: Session, phrase: string, books: number) {
    this.running = running;
    this.library = new Library(running.url);
    this.founder = founder;
    this.phrase = phrase;
    this.books = books;
  }

  /** Founds the library, unless an earlier run has. */
  static async open(running: RunningLibrary): Promise<Branch> {
    const { url, data, setupCode } = running;
    const phraseFile = `${data}.phrase`;
    if (!existsSync(phraseFile)) {
      const { phrase } = await found(url, setupCode);
      writeFileSync(phraseFile, phrase, { mode: 0o600 });
    }
    const phrase = readFileSync(phraseFile, 'utf8');
    const founder = await signIn(url, { phrase });
    return new Branch(running, founder, phrase, (await new Library(url).books({ first: 0 })).totalCount);
  }

  nextBooks(count: number): BookFile[] {
    return Array.from({ length: count }, () => bookNumbered(this.books++));
  }

  async importUpTo(books: number): Promise<void> {
    while (this.books < books) {
      const files = this.nextBooks(Math.min(ROWS_PER_IMPORT, books - this.books));
      const byName = new Map(files.map((file) => [file.name, file]));
      const csv = bookFile('books.csv', Buffer.from(['file', ...byName.keys()].join('\n')));
      const { rows } = await this.founder.books.import(csv, { open: (name) => byName.get(name) as BookFile });
      assert.equal(rows.length, files.length);
      for (const row of rows) assert.ok('change' in row && row.change === 'added', JSON.stringify(row));
      console.error(`Importing: ${this.books} of ${books} books`);
    }
  }

  /**
   * Each makes her own keys and seals her own `register`. She keeps no vault, whose Argon2id is slow by design and
   * leaves no trace in the library, and she does not ask for the outcome: the caller counts the members instead.
   */
  async register(members: number): Promise<void> {
    const server = new Server(this.running.url);
    const identity = await fetchIdentity(server);
    let begun = 0;
    const queue = async (): Promise<void> => {
      while (begun < members) {
        const name = `Reader ${++begun}`;
        if (begun % 1000 === 0) console.error(`Registering: ${begun} of ${members} members`);
        const keys = await deriveKeys(randomBytes(32));
        const request = { name, encapsulationKey: keys.encapsulationKey };
        await new Enclave(server, identity, keys).writeAsRelay(actions.register, request);
      }
    };
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, queue));
  }
}

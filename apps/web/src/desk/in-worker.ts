// The desk's tasks whose files or results cannot cross to or from the worker as they are.
import type {
  AddProgress,
  AddResult,
  BookFile,
  Change,
  GiftOrder,
  ImportReport,
  Proposal,
  PutFileOptions,
  PutFileResult,
  Repeatable,
  StatementOptions,
  StatementReport,
} from '@rainforest/client';
import { MAX_SIGNED_FILE_SIZE } from '@rainforest/client/keyless';
import { finderAmong } from '@rainforest/ebook/spreadsheet';
import { unlocked } from '../session/keys/sessions.ts';
import { type ChosenFile, isVisible, readChosen } from './chosen-files.ts';

export interface Progress {
  done: number;
  total: number;
}

/** A change, with any file still unread. */
export type Wish = Exclude<Change, { kind: 'file' | 'enclave' }> | { kind: 'file' | 'enclave'; file: File };

/** The result of such work is null if it was stopped. */
interface Stoppable<Step> {
  onProgress: (step: Step) => void;
  signal: AbortSignal;
}

export const deskActions = {
  async addBooks(files: ChosenFile[], options: Stoppable<AddProgress>): Promise<AddResult[] | null> {
    return unlessStopped((await unlocked()).books.add(files.map(bookFile), options), options.signal);
  },

  async importBooks(
    { csv, files, dryRun }: { csv: ChosenFile; files: ChosenFile[]; dryRun: boolean },
    options: Stoppable<Progress>,
  ): Promise<ImportReport | null> {
    const find = finderAmong(files.filter(isVisible));
    const open = (path: string): BookFile => bookFile(find(path));
    const library = (): BookFile[] => files.filter(({ path }) => path !== csv.path).map(bookFile);
    const { books } = await unlocked();
    return unlessStopped(books.import(bookFile(csv), { ...options, open, library, dryRun }), options.signal);
  },

  async putFile(id: string, file: File, options: PutFileOptions): Promise<PutFileResult> {
    return (await unlocked()).books.putFile(id, bookFile({ path: file.name, file }), options);
  },

  async previewStatement(file: File, options: StatementOptions): Promise<StatementReport> {
    return (await unlocked()).statements.preview(bookFile({ path: file.name, file }), options);
  },

  async creditStatement(
    file: File,
    options: StatementOptions,
    { onProgress, signal }: Stoppable<Progress>,
  ): Promise<StatementReport | null> {
    const { statements } = await unlocked();
    const credited = statements.credit(bookFile({ path: file.name, file }), {
      ...options,
      onProgress,
      signal,
    });
    return unlessStopped(credited, signal);
  },

  async propose(wish: Wish): Promise<Proposal> {
    return (await unlocked()).committee.propose(await changeOf(wish));
  },

  async publicKeyFile(publicKey: Uint8Array): Promise<string> {
    return (await import('@rainforest/toolkit/formats')).publicKeyFile('ML-DSA-44', publicKey);
  },

  /** On the page, `onRepeat` might be heard after the result. */
  async moveMonths(from: string, to: string): Promise<Repeatable & { months: number }> {
    let repeated = false;
    const onRepeat = (): void => {
      repeated = true;
    };
    const months = await (await unlocked()).members.moveMonths(from, to, { onRepeat });
    return { months, repeated };
  },

  /** A copy of the SDK's list would lose its `repeated`. */
  async gift(order: GiftOrder): Promise<Repeatable & { codes: string[] }> {
    const codes = await (await unlocked()).treasury.gift(order);
    return { codes, repeated: codes.repeated };
  },
};

export type DeskActions = typeof deskActions;

function unlessStopped<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result | null> {
  return work.catch((error: unknown) => {
    if (error === signal.reason) return null;
    throw error;
  });
}

function bookFile({ path, file }: ChosenFile): BookFile {
  return {
    name: path,
    size: file.size,
    read: (offset, length) => readChosen(file, offset, length),
  };
}

async function changeOf(wish: Wish): Promise<Change> {
  if (!('file' in wish)) return wish;
  // One byte past the limit is enough for the SDK to refuse it.
  const start = await readChosen(wish.file, 0, MAX_SIGNED_FILE_SIZE + 1);
  return wish.kind === 'file'
    ? { kind: 'file', name: wish.file.name, contents: start }
    : { kind: 'enclave', application: new TextDecoder().decode(start) };
}

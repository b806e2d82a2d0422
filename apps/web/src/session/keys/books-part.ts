import type { AddProgress, AddResult, BookChanges, BookFile, ImportReport } from '@rainforest/client';
import { finderAmong } from '@rainforest/ebook/spreadsheet';
import { KeyringPart } from './keyring-part.ts';

/** A file with its path inside whatever folder was chosen. */
export interface ChosenFile {
  path: string;
  file: File;
}

export interface Progress {
  done: number;
  total: number;
}

type Task = 'add' | 'import';

/** What a librarian does with books. */
export class BooksPart extends KeyringPart {
  readonly #running = new Map<Task, AbortController>();

  /** Null if it was stopped. */
  add(files: ChosenFile[], onProgress: (progress: AddProgress) => void): Promise<AddResult[] | null> {
    return this.#run('add', async (signal) =>
      (await this.session()).books.add(files.map(bookFile), { onProgress, signal }),
    );
  }

  /** Null if it was stopped, as it is by the next import. */
  import(
    { csv, files, dryRun }: { csv: ChosenFile; files: ChosenFile[]; dryRun: boolean },
    onProgress: (progress: Progress) => void,
  ): Promise<ImportReport | null> {
    const find = finderAmong(files);
    const open = (path: string): BookFile => bookFile(find(path));
    return this.#run('import', async (signal) =>
      (await this.session()).books.import(bookFile(csv), { open, dryRun, onProgress, signal }),
    );
  }

  stop(task: Task): void {
    this.#running.get(task)?.abort();
  }

  async update(id: string, changes: BookChanges): Promise<void> {
    return (await this.session()).books.update(id, changes);
  }

  async withdraw(id: string): Promise<void> {
    return (await this.session()).books.withdraw(id);
  }

  async rekey(id: string, onProgress: (progress: Progress) => void): Promise<void> {
    return (await this.session()).books.rekey(id, {
      onProgress: ({ bytesDone, size }) => {
        onProgress({ done: bytesDone, total: size });
      },
    });
  }

  async #run<Result>(task: Task, work: (signal: AbortSignal) => Promise<Result>): Promise<Result | null> {
    this.stop(task);
    const controller = new AbortController();
    this.#running.set(task, controller);
    try {
      return await work(controller.signal);
    } catch (error) {
      if (error === controller.signal.reason) return null;
      throw error;
    }
  }
}

function bookFile({ path, file }: ChosenFile): BookFile {
  return {
    name: path,
    size: file.size,
    read: async (offset, length) => new Uint8Array(await file.slice(offset, offset + length).arrayBuffer()),
  };
}

import type { AddProgress, AddResult, BookFile } from '@rainforest/client/types';
import { KeyringPart } from './keyring-part.ts';

/** What a librarian does with books. */
export class BooksPart extends KeyringPart {
  async add(files: File[], onProgress: (progress: AddProgress) => void): Promise<AddResult[]> {
    return (await this.session()).books.add(files.map(bookFile), { onProgress });
  }
}

function bookFile(file: File): BookFile {
  return {
    name: file.name,
    size: file.size,
    read: async (offset, length) => new Uint8Array(await file.slice(offset, offset + length).arrayBuffer()),
  };
}

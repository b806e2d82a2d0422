import type { ByteSource } from '@rainforest/client/bytes';
import { proxy, type ProxyMarked } from 'comlink';
import { KeyringPart } from './keyring-part.ts';

/** Opening books, and what a reader keeps of them. */
export class ReadingPart extends KeyringPart {
  async openBook(id: string): Promise<ByteSource & ProxyMarked> {
    const book = await (await this.session()).openBook(id);
    return proxy({
      size: book.size,
      read: async (offset: number, length: number) => {
        await this.session();
        return book.read(offset, length);
      },
    });
  }
}

import type { ByteSource } from '@rainforest/protocol/bytes';

export type { BookDetails, BookFormat } from '@rainforest/protocol/book';

export interface BookFile extends ByteSource {
  readonly name: string;
}

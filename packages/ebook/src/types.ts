import type { ByteSource } from '@rainforest/protocol/bytes';

export type { BookDetails } from '@rainforest/protocol/book';
export type { BookFormat } from '@rainforest/protocol/formats';

export interface BookFile extends ByteSource {
  readonly name: string;
}

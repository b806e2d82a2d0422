import { create, toBinary } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import { packAt } from '@rainforest/catalogue';
import { ignoring } from '@rainforest/protocol/errors';
import { ThumbnailPackSchema } from '@rainforest/protocol/messages';
import { Indexer } from '../indexer.ts';
import { Thumbnails } from './thumbnails.ts';

/** Puts thumbnails together, so that a member's device need not ask for any one cover. */
@Injectable()
export class Packs {
  @Inject(Indexer) private readonly indexer!: Indexer;
  @Inject(Thumbnails) private readonly thumbnails!: Thumbnails;

  /** An encoded ThumbnailPack. */
  async pack(number: number): Promise<Uint8Array> {
    const index = await this.indexer.current();
    const thumbnails = [];
    // One at a time, so that a guest's thumbnails do not wait behind a whole pack.
    for (const cover of packAt(index, number).covers) {
      const type = index.coverType(cover);
      const made = type && (await this.thumbnails.of(cover, type).catch(ignoring('NOT_FOUND', 'DAMAGED')));
      thumbnails.push({ cover, ...(made && { mediaType: made.mediaType, image: made.bytes }) });
    }
    return toBinary(ThumbnailPackSchema, create(ThumbnailPackSchema, { thumbnails }));
  }
}

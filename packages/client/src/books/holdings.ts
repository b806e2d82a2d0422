// The titles that the library has for the files and sources of some candidates.
import type { Book } from '@rainforest/protocol/book';
import { Max } from '@rainforest/protocol/limits';
import { base64 } from '@scure/base';
import { HoldingsDocument } from '../catalogue.generated.ts';
import type { Server } from '../server.ts';
import type { Candidate } from './offer.ts';
import { decodeDigests, type Digests, fileTag } from './source.ts';

export interface Holding extends Book {
  source: { id: string; digests: Digests } | null;
}

/** By every id that a title answers to. */
export type Holdings = Map<string, Holding>;

/** The title that has these bytes, or a correction of them. One from which they were removed does not count. */
export function holderOf(holdings: Holdings, contentId: string): Holding | undefined {
  const title = holdings.get(contentId);
  return title?.id === contentId ||
    title?.files.some((file) => file.id === contentId || file.contentId === contentId)
    ? title
    : undefined;
}

export const idsOf = ({ parts, source }: Candidate): string[] => [
  ...parts.map(({ id }) => id),
  ...(source ? [source.id] : []),
];

export async function fetchHoldings(server: Server, candidates: Candidate[]): Promise<Holdings> {
  const holdings: Holdings = new Map();
  async function fetch(ids: string[]): Promise<void> {
    for (let start = 0; start < ids.length; start += Max.BOOKS_PER_PAGE) {
      const { booksById } = await server.graphql(HoldingsDocument, {
        ids: ids.slice(start, start + Max.BOOKS_PER_PAGE),
      });
      for (const { formerIds, source, ...book } of booksById) {
        const title = {
          ...book,
          source: source && { id: source.id, digests: decodeDigests(base64.decode(source.digests)) },
        };
        const fileIds = book.files.flatMap(({ id, contentId }) => [id, contentId]);
        for (const id of [book.id, ...fileIds, ...formerIds, ...(source ? [source.id] : [])])
          holdings.set(id, title);
      }
    }
  }
  await fetch(candidates.flatMap(idsOf));
  // The file that a changed one replaces may have been split off since.
  const earlier = candidates.flatMap(({ parts, source }) =>
    parts.flatMap(({ format }) => holdings.get(source?.id ?? '')?.source?.digests.get(fileTag(format)) ?? []),
  );
  await fetch(earlier.filter((id) => !holdings.has(id)));
  return holdings;
}

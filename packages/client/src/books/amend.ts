// Carries out what a second import changes in titles that the library has.
import { create } from '@bufbuild/protobuf';
import { actions } from '@rainforest/protocol/channel';
import * as wire from '@rainforest/protocol/messages';
import { retryConflicts } from '../actions/conflicts.ts';
import type { Actor } from '../actor.ts';
import { unexposedAccess } from '../rotation/unexposed-seed.ts';
import { correctBooks, writeInHalves } from './corrections.ts';
import { encryptFile, type Keep, keepCover, type UploadedFile } from './new-book.ts';
import type { Candidate } from './offer.ts';
import type { Amendment } from './plan.ts';
import { BATCH } from './records.ts';
import type { Setback } from './setbacks.ts';
import { wrapArrival } from './shelves.ts';
import { encodeDigests } from './source.ts';

/** With its new files and cover encrypted. */
export interface Prepared extends Amendment {
  files: (UploadedFile & { id: string })[];
  cover?: wire.Cover;
}

export async function prepare(
  libraryId: string,
  candidate: Candidate,
  amendment: Amendment,
  keep: Keep,
): Promise<Prepared> {
  const files = [];
  for (const { title, part } of amendment.puts)
    files.push({ id: title.id, ...(await encryptFile(libraryId, part, (body) => keep(body, part))) });
  return { ...amendment, files, cover: amendment.hasNewCover ? await keepCover(candidate, keep) : undefined };
}

/** Returns the setbacks. The source is written last, so that a run that is cut short is finished by the next. */
export async function amend(actor: Actor, amendments: Prepared[]): Promise<Map<Prepared, Setback>> {
  const setbacks = new Map<Prepared, Setback>();
  const going = (needs: (amendment: Prepared) => boolean): Prepared[] =>
    amendments.filter((amendment) => !setbacks.has(amendment) && needs(amendment));

  const merges = going(({ merged }) => merged.length > 0).map((amendment) => [amendment]);
  const merge = async (batch: Prepared[]): Promise<void> => {
    for (const { title, merged } of batch)
      await actor.enclave.write(actions.mergeBooks, { id: title.id, otherIds: merged.map(({ id }) => id) });
  };
  for (const failed of await writeInHalves(merges, merge)) setbacks.set(...failed);

  const puts = [...inBatches(going(({ files }) => files.length > 0))];
  for (const failed of await writeInHalves(puts, (batch) => putFiles(actor, batch))) setbacks.set(...failed);

  const updates = going(
    ({ source, changes, hasNewCover }) => !!source || hasNewCover || Object.keys(changes).length > 0,
  );
  const refused = await correctBooks(
    actor,
    updates.map(({ title, changes, cover, hasNewCover, source }) => ({
      book: { ...title, ...changes },
      changes,
      besides: {
        cover,
        removeCover: hasNewCover && !cover,
        source:
          source && create(wire.SourceSchema, { id: source.id, digests: encodeDigests(source.digests) }),
      },
    })),
  );
  for (const amendment of updates) {
    const setback = refused.get(amendment.title.id);
    if (setback) setbacks.set(amendment, setback);
  }
  return setbacks;
}

function* inBatches(amendments: Prepared[]): Generator<Prepared[]> {
  const size = Math.floor(BATCH.books / Math.max(1, ...amendments.map(({ files }) => files.length)));
  for (let start = 0; start < amendments.length; start += size) yield amendments.slice(start, start + size);
}

function putFiles(actor: Actor, batch: Prepared[]): Promise<unknown> {
  return retryConflicts(async () => {
    const access = await unexposedAccess(actor);
    const files = await Promise.all(
      batch
        .flatMap(({ files }) => files)
        .map(async ({ id, file, key }) => ({
          id,
          file,
          wrappedKey: await wrapArrival(access, file.contentId, key),
        })),
    );
    return actor.enclave.write(actions.putFiles, { keyId: access.newest.keyId, files });
  });
}

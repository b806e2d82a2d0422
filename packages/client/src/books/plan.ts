// Decides what an offered title changes in the library. Only what has changed at its source since the last import is
// brought, so a librarian's own work stands.
import type { BookDetails } from '@rainforest/ebook';
import { type DetailName, fileOf, withOutdated } from '@rainforest/protocol/book';
import { differences } from './corrections.ts';
import { holderOf, type Holding, type Holdings } from './holdings.ts';
import type { Candidate, Part } from './offer.ts';
import { COVER_TAG, detailTag, type Digests, encodeDigests, fileTag, hashOf } from './source.ts';

export interface Amendment {
  title: Holding;
  /** Titles that were made of its other files, and become part of it. */
  merged: Holding[];
  puts: { title: Holding; part: Part }[];
  changes: Partial<BookDetails>;
  hasNewCover: boolean;
  /** Absent if it stays as it is. */
  source?: NonNullable<Holding['source']>;
  /** Files that are not brought, with the reason. */
  passedOver: Map<Part, string>;
}

type Source = NonNullable<Candidate['source']>;

/** `new` makes a title of the files that no title has, if there are any. */
export type Plan = 'new' | 'postponed' | Amendment;

/** `sources` has those of the whole run, and is absent until they are all known. */
export async function planFor(
  candidate: Candidate,
  holdings: Holdings,
  sources?: Set<string>,
): Promise<Plan> {
  const { parts, source } = candidate;
  if (!source) {
    // A title keeps the id of the file that it began with, so that file can only come back to it.
    const [part] = parts;
    const title = holdings.get(part.id);
    if (title?.id !== part.id || hasFile(title, part)) return 'new';
    const amendment = unamended(title);
    bring(amendment, title, part);
    return amendment;
  }
  const own = holdings.get(source.id);
  const holders = parts.map(({ id }) => holderOf(holdings, id));
  if (own && own.source?.id !== source.id) {
    // A split undoes a merge, but leaves the source's id behind.
    const splitOff = holders.find((holder) => holder && !holder.source);
    return splitOff
      ? amendmentOf(candidate, source, splitOff, holdings)
      : ofMergedTitle(candidate, own, holdings);
  }
  const [first] = holders;
  // Another source has it. That is either a twin in this run, or this book before Calibre gave it a new uuid.
  if (!own && first?.source && !sources) return 'postponed';
  const isFree = (title?: Holding): boolean =>
    !!title && (!title.source || (title === first && !sources?.has(title.source.id)));
  const title = own ?? holders.find(isFree);
  return title ? amendmentOf(candidate, source, title, holdings) : 'new';
}

async function amendmentOf(
  candidate: Candidate,
  source: Source,
  title: Holding,
  holdings: Holdings,
): Promise<Amendment> {
  const last: Digests = title.source?.digests ?? new Map<number, string>();
  const isChanged = (tag: number): boolean =>
    source.digests.has(tag) && source.digests.get(tag) !== last.get(tag);
  const amendment = unamended(title);
  const changedParts = candidate.parts.filter(({ format }) => isChanged(fileTag(format)));

  for (const part of changedParts.filter(({ format }) => !last.has(fileTag(format)))) {
    const holder = holderOf(holdings, part.id);
    if (!holder || holder.source || holder.files.some(({ format }) => hasFormat(amendment, title, format)))
      continue;
    if (holder.free === title.free) amendment.merged.push(holder);
    else
      amendment.passedOver.set(
        part,
        `The file stays a title of its own, since only one of “${holder.title}” and “${title.title}” is free.`,
      );
  }
  for (const part of changedParts) {
    const holder = holdings.get(part.id);
    const former = holdings.get(last.get(fileTag(part.format)) ?? '');
    // The earlier file may have been split off. If another source has it, it was never this book's here.
    const home = former && !former.source ? former : title;
    const isSupplied = former?.id === home.id;
    const isBackToFormer =
      isSupplied && holder?.id === home.id && fileOf(home, { format: part.format })?.contentId !== part.id;
    if (!holder || isBackToFormer) bring(amendment, home, part, { mayReplace: isSupplied });
  }
  noteRemoved(amendment, candidate, holdings);

  const changed = (Object.keys(source.details) as DetailName[]).filter((name) => {
    if (last.has(detailTag(name))) return isChanged(detailTag(name));
    // At the first meeting, what Calibre lacks clears only what came from the file, and nothing that was typed here.
    return (
      String(source.details[name] ?? '') !== '' ||
      String(title[name]) === String(candidate.parts[0].details[name])
    );
  });
  const wanted = (names: string[]): Partial<BookDetails> =>
    Object.fromEntries(names.map((name) => [name, candidate.details[name as DetailName]]));
  const outdated = Object.keys(withOutdated(differences(title, wanted(changed)), title));
  // A merge fills the gaps with the others' details, so then each one is written.
  amendment.changes =
    amendment.merged.length > 0
      ? { ...wanted(changed), ...wanted(outdated) }
      : differences(title, wanted(outdated));
  amendment.hasNewCover =
    isChanged(COVER_TAG) &&
    (source.cover ? !title.coverUrl?.endsWith(await hashOf(source.cover)) : last.has(COVER_TAG));

  // A file that was left out is not remembered, so the next run considers it again.
  const leftOut = Array.from(amendment.passedOver.keys(), ({ format }) => fileTag(format));
  const digests = new Map([...last, ...[...source.digests].filter(([tag]) => !leftOut.includes(tag))]);
  const id = source.uuid ? source.id : (title.source?.id ?? source.id);
  const isSame = title.source?.id === id && String(encodeDigests(digests)) === String(encodeDigests(last));
  // A copy from elsewhere that changes nothing, such as our own export, leaves the title tied to its source.
  const isEcho = title.source && title.source.id !== source.id && !changesAnything(amendment);
  if (!isSame && !isEcho) amendment.source = { id, digests };
  return amendment;
}

/**
 * A librarian has merged this book into another, whose details stand. Nothing says any more which files came from
 * this source, so none is replaced.
 */
function ofMergedTitle(candidate: Candidate, title: Holding, holdings: Holdings): Amendment {
  const amendment = unamended(title);
  const isStillThere = candidate.parts.some(({ id }) => holdings.get(id)?.id === title.id);
  for (const part of candidate.parts.filter(({ id }) => !holdings.has(id))) {
    if (isStillThere) bring(amendment, title, part);
    else
      amendment.passedOver.set(
        part,
        `The file was left out, since its book was merged into “${title.title}”. You can add it by hand.`,
      );
  }
  noteRemoved(amendment, candidate, holdings);
  return amendment;
}

/** Puts a file in a title, unless that would destroy a librarian's file or publish a new one. */
function bring(amendment: Amendment, title: Holding, part: Part, { mayReplace = false } = {}): void {
  const isReplacing = hasFormat(amendment, title, part.format);
  if (isReplacing ? mayReplace : !title.free) amendment.puts.push({ title, part });
  else
    amendment.passedOver.set(
      part,
      isReplacing
        ? `The file was left out, since “${title.title}” has another ${part.format}. You can replace that by hand.`
        : `The file was left out, since “${title.title}” is free and anyone could read it. You can add it by hand.`,
    );
}

/** Names the files that the library once had, and that are not brought back. */
function noteRemoved({ puts, passedOver }: Amendment, { parts }: Candidate, holdings: Holdings): void {
  for (const part of parts) {
    const isSettled = passedOver.has(part) || puts.some((put) => put.part === part);
    if (!isSettled && !hasFile(holdings.get(part.id), part))
      passedOver.set(part, 'The file was left out, since a librarian has removed or replaced it.');
  }
}

/** Or a correction of it. */
function hasFile(title: Holding | undefined, { id }: Part): boolean {
  return !!title?.files.some((file) => file.id === id || file.contentId === id);
}

/** Once the amendment's merges are made. */
function hasFormat(amendment: Amendment, title: Holding, format: Part['format']): boolean {
  return [title, ...(title.id === amendment.title.id ? amendment.merged : [])].some((each) =>
    fileOf(each, { format }),
  );
}

function unamended(title: Holding): Amendment {
  return { title, merged: [], puts: [], changes: {}, hasNewCover: false, passedOver: new Map() };
}

export function changesAnything({ merged, puts, changes, hasNewCover }: Amendment): boolean {
  return hasNewCover || merged.length + puts.length + Object.keys(changes).length > 0;
}

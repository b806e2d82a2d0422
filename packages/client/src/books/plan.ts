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
    const isMissed = title?.id === part.id && !fileOf(title, { format: part.format });
    return isMissed ? { ...unamended(title), puts: [{ title, part }] } : 'new';
  }
  const own = holdings.get(source.id);
  if (own && own.source?.id !== source.id) return ofMergedTitle(candidate, own, holdings);
  const holders = parts.map(({ id }) => holderOf(holdings, id));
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
  const formats = new Set(title.files.map(({ format }) => format));

  for (const part of candidate.parts.filter(({ format }) => isChanged(fileTag(format)))) {
    const holder = holdings.get(part.id);
    const earlier = last.get(fileTag(part.format));
    const home = holdings.get(earlier ?? '') ?? title;
    const isBackToFormer =
      earlier && holder?.id === home.id && fileOf(home, { format: part.format })?.contentId !== part.id;
    if (!holder || isBackToFormer) {
      amendment.puts.push({ title: home, part });
      formats.add(part.format);
    } else if (
      !earlier &&
      holderOf(holdings, part.id) &&
      !holder.source &&
      holder.files.every(({ format }) => !formats.has(format))
    ) {
      amendment.merged.push(holder);
      for (const { format } of holder.files) formats.add(format);
    }
  }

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

  const digests = new Map([...last, ...source.digests]);
  const id = source.uuid ? source.id : (title.source?.id ?? source.id);
  const isSame = title.source?.id === id && String(encodeDigests(digests)) === String(encodeDigests(last));
  // A copy from elsewhere that changes nothing, such as our own export, leaves the title tied to its source.
  const isEcho = title.source && title.source.id !== source.id && !changesAnything(amendment);
  if (!isSame && !isEcho) amendment.source = { id, digests };
  return amendment;
}

/** A librarian has merged this book into another, whose details stand. */
function ofMergedTitle({ parts }: Candidate, title: Holding, holdings: Holdings): Amendment {
  const amendment = unamended(title);
  for (const part of parts.filter(({ id }) => !holdings.has(id))) {
    if (!title.source?.digests.has(fileTag(part.format))) amendment.puts.push({ title, part });
    else
      amendment.passedOver.set(
        part,
        `The file was left out. Its book was merged into “${title.title}”, which has another ${part.format}.`,
      );
  }
  return amendment;
}

function unamended(title: Holding): Amendment {
  return { title, merged: [], puts: [], changes: {}, hasNewCover: false, passedOver: new Map() };
}

export function changesAnything({ merged, puts, changes, hasNewCover }: Amendment): boolean {
  return hasNewCover || merged.length + puts.length + Object.keys(changes).length > 0;
}

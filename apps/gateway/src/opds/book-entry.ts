import { type Book, creditsOf, type OpeningPlan, type Session, type TitleFile } from '@rainforest/client';
import { unlessSilent } from '@rainforest/client/keyless';
import { FORMATS } from '@rainforest/protocol/formats';
import { type Entry, type Link, ROOT } from './atom.ts';
import { coverTypeOf } from './covers.ts';

const REL = 'http://opds-spec.org';

/** It causes no request to the library. */
export async function bookEntry(session: Session, book: Book, openly: boolean): Promise<Entry> {
  const offers = await Promise.all(
    book.files.map(async (file) => offerOf(file, await session.planOpening(file.id), openly)),
  );
  const { series, seriesIndex, description, isbn } = book;
  const paragraphs = [
    ...offers.map(({ remark }) => remark),
    series && (seriesIndex === null ? `In the series ${series}.` : `Number ${seriesIndex} of ${series}.`),
    ...creditsOf(book).map(({ label, names }) => `${label} ${names.join(', ')}`),
    description,
  ];
  return {
    id: `book:${book.id}`,
    title: book.title,
    updated: book.addedAt,
    authors: book.creators,
    subjects: book.subjects,
    terms: {
      language: book.language,
      issued: book.published,
      publisher: book.publisher,
      identifier: isbn && `urn:isbn:${isbn}`,
    },
    text: paragraphs.filter(Boolean).join('\n\n'),
    links: [...offers.flatMap(({ links }) => links), ...(await coverLinks(session, book))],
  };
}

/** Where the page would ask her first, the link and the entry's text warn her. */
function offerOf(
  { id, format, size }: TitleFile,
  plan: OpeningPlan,
  openly: boolean,
): { links: Link[]; remark?: string } {
  const { mediaType, extension } = FORMATS[format];
  const link = { rel: `${REL}/acquisition`, href: `${ROOT}/files/${id}/book${extension}`, type: mediaType };
  if (plan.isOutdated) {
    return {
      links: [
        { ...link, title: `${format}, as you had it` },
        { ...link, href: `${link.href}?update=1`, title: `${format}, corrected`, length: size },
      ],
      remark: `The library has corrected the ${format} file. If you download that, it can guess which book you read.`,
    };
  }
  if (plan.isKept || plan.hiddenAmong > 1) return { links: [{ ...link, title: format, length: size }] };
  const isRefused = plan.hiddenAmong === 0 && !openly;
  return {
    links: [{ ...link, title: `${format}, not hidden`, length: size }],
    remark: isRefused
      ? `The ${format} file is too large to hide from the library. To download it, start the gateway with --openly.`
      : `The ${format} file cannot be hidden among others. If you download it, the library learns that you read it.`,
  };
}

async function coverLinks({ catalogue }: Session, book: Book): Promise<Link[]> {
  const thumbnail = await unlessSilent(catalogue.thumbnail(book));
  if (!thumbnail) return [];
  const cover = { href: `${ROOT}/covers/${book.id}`, type: coverTypeOf(thumbnail) };
  return [`${REL}/image`, `${REL}/image/thumbnail`].map((rel) => ({ rel, ...cover }));
}

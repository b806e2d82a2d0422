// What a book's public address says to programs that run no script, such as link previews and search engines.
import type { Book } from '@rainforest/protocol/book';
import type { Request } from 'express';

const SUMMARY_LENGTH = 300;
const LOOPBACK = /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$/;

export interface Preview {
  book: Pick<Book, 'id' | 'title' | 'creators' | 'description'>;
  /** The path of a picture. */
  image: string | null;
  libraryName: string;
  origin: string;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Away from localhost the page works only over HTTPS, so that holds even if a proxy does not say so. */
export function originOf({ host, hostname, secure }: Request): string | undefined {
  const address = `${secure || !LOOPBACK.test(hostname) ? 'https' : 'http'}://${host}`;
  return host && URL.canParse(address) ? new URL(address).origin : undefined;
}

function summaryOf({ creators, description }: Preview['book']): string {
  const text = [creators.length > 0 && `By ${creators.join(', ')}.`, description].filter(Boolean).join(' ');
  const characters = Array.from(text.replace(/\s+/g, ' '));
  return characters.slice(0, SUMMARY_LENGTH).join('') + (characters.length > SUMMARY_LENGTH ? '…' : '');
}

/** It adds no script, so the page's policy stays as it is. */
export function withPreview(html: string, { book, image, libraryName, origin }: Preview): string {
  const address = `${origin}/book/?id=${book.id}`;
  const summary = summaryOf(book);
  const meta = (attribute: string, name: string, content: string | null): string =>
    content ? `<meta ${attribute}="${name}" content="${escaped(content)}"/>` : '';
  const head = [
    `<title>${escaped(`${book.title} · ${libraryName}`)}</title>`,
    `<link rel="canonical" href="${escaped(address)}"/>`,
    meta('name', 'description', summary),
    meta('name', 'twitter:card', 'summary'),
    meta('property', 'og:type', 'book'),
    meta('property', 'og:site_name', libraryName),
    meta('property', 'og:url', address),
    meta('property', 'og:title', book.title),
    meta('property', 'og:description', summary),
    meta('property', 'og:image', image && origin + image),
    ...book.creators.map((name) => meta('name', 'author', name)),
  ];
  const paragraphs = [book.creators.join(', '), ...(book.description?.split('\n') ?? [])].filter(Boolean);
  const text = `<h1>${escaped(book.title)}</h1>${paragraphs.map((line) => `<p>${escaped(line)}</p>`).join('')}`;
  // Functions, since a replacement that is text gives `$&` a meaning.
  return html
    .replace(/<title>.*?<\/title>/, () => head.join(''))
    .replace('</body>', () => `<noscript>${text}</noscript></body>`);
}

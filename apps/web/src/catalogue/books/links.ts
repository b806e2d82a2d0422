import { useSearchParams } from 'next/navigation';

export function bookLink(id: string): string {
  return `/book/?id=${encodeURIComponent(id)}`;
}

export function readLink(id: string): string {
  return `/read/?id=${encodeURIComponent(id)}`;
}

export function editLink(id: string): string {
  return `/desk/books/edit/?id=${encodeURIComponent(id)}`;
}

const linkByName =
  (path: string) =>
  (name: string): string =>
    `${path}?name=${encodeURIComponent(name)}`;

export const authorLink = linkByName('/author/');
export const seriesLink = linkByName('/series/');
export const subjectLink = linkByName('/subject/');

export function useLinkedName(): string {
  return useSearchParams().get('name')?.trim() ?? '';
}

export function useLinkedBookId(): string {
  return useSearchParams().get('id') ?? '';
}

import { linkTo, useAddress } from '../../session/address.tsx';

export const bookLink = (id: string): string => linkTo('/book/', { id });
export const readLink = (id: string, format?: string): string => linkTo('/read/', { id, format });
export const listLink = (id: string): string => linkTo('/list/', { id });
export const authorLink = (name: string): string => linkTo('/author/', { name });
export const seriesLink = (name: string): string => linkTo('/series/', { name });
export const subjectLink = (name: string): string => linkTo('/subject/', { name });

export function editLink(id: string): string {
  return `/desk/books/edit/?id=${encodeURIComponent(id)}`;
}

/** The one address for which the server can give a link's preview. */
export function publicAddress(id: string): string {
  return `${location.origin}/book/?id=${encodeURIComponent(id)}`;
}

export function useLinkedName(): string {
  return useAddress().get('name')?.trim() ?? '';
}

/** A title's id is also its first file's, so a link may name the format too. */
export function useLinkedFormat(): string | null {
  return useAddress().get('format');
}

export function useLinkedBookId(): string {
  return useAddress().get('id') ?? '';
}

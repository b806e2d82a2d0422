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

export function useLinkedBookId(): string {
  return useSearchParams().get('id') ?? '';
}

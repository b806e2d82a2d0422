// Runs in the worker. The tour's people reach the library through this, so that it can show what they sent.
import { Library } from '@rainforest/client';
import type { SentRequest } from './tour.ts';

const BYTES_SHOWN = 48;

const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

let sent: SentRequest[] | undefined;

export function watchedLibrary(): Library {
  return new Library(location.origin, {
    async fetch(url, init) {
      const body = new Uint8Array(await new Response(init.body).arrayBuffer());
      const start =
        typeof init.body === 'string'
          ? init.body.slice(0, 2 * BYTES_SHOWN)
          : hexOf(body.subarray(0, BYTES_SHOWN));
      sent?.push({ method: init.method ?? 'GET', path: url.pathname + url.search, start, size: body.length });
      return fetch(url, init);
    },
  });
}

export async function withRequests<Result>(
  act: () => Promise<Result>,
): Promise<Result & { requests: SentRequest[] }> {
  const requests = (sent = []);
  try {
    return { ...(await act()), requests };
  } finally {
    sent = undefined;
  }
}

// A browser restores a scroll only while the list is as long as she left it, which it is not once it has to load again.
import { useEffect, useEffectEvent, useRef } from 'react';
import { isReturn } from '../../session/navigation.ts';
import { BROWSING, recall, remember } from '../../session/tab-memory.ts';
import type { PagedList } from '../lookups.ts';

/** In milliseconds after the last scroll. */
const SETTLES_IN = 150;

interface Row {
  /** How many pages of the list she had. */
  pages: number;
  /** Of the first book in view, with its distance from the top of the window. Absent at the list's start. */
  link?: { href: string; top: number };
}

const addressNow = (): string => location.pathname + location.search + location.hash;
const nameOf = (address: string): string => `${BROWSING}row.${address}`;
const bookLinks = (): HTMLAnchorElement[] => [
  ...document.querySelectorAll<HTMLAnchorElement>('main li > a[href^="/book/"]'),
];

let resumed: string | undefined;

/** For a link that leads back to a list, and should find her row there as Back does. */
export function resumeAt(address: string): void {
  resumed = address;
}

/** Remembers her row in the list on this screen, and loads the list that far again when she returns. */
export function useRow({ data, hasNextPage, isFetching, isError, fetchNextPage }: PagedList): void {
  const pages = data?.pages.length ?? 0;
  const owed = useRef<Row & { address: string }>(undefined);

  const note = useEffectEvent((path: string) => {
    if (owed.current || location.pathname !== path) return;
    const first = bookLinks().find((link) => link.getBoundingClientRect().bottom > 0);
    const link =
      first && scrollY > 0 ? { href: first.href, top: first.getBoundingClientRect().top } : undefined;
    remember(nameOf(addressNow()), JSON.stringify({ pages, link } satisfies Row));
  });
  useEffect(() => {
    const [address, path] = [addressNow(), location.pathname];
    const row = isReturn() || resumed === address ? recall(nameOf(address)) : undefined;
    if (row) owed.current = { ...(JSON.parse(row) as Row), address };
    resumed = undefined;

    let timer: number | undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        note(path);
      }, SETTLES_IN);
    };
    addEventListener('scroll', onScroll, options);
    addEventListener(
      'click',
      () => {
        note(path);
      },
      options,
    );
    // Once she moves by herself, the list must not jump under her.
    for (const type of ['wheel', 'touchmove', 'keydown'])
      addEventListener(type, () => (owed.current = undefined), options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);

  useEffect(() => {
    if (owed.current?.address !== addressNow()) owed.current = undefined;
    const row = owed.current;
    if (!row || pages === 0) return;
    if (row.link && pages < row.pages && hasNextPage && !isError) {
      if (!isFetching) void fetchNextPage();
      return;
    }
    // After the router's own scroll to the top.
    const frame = requestAnimationFrame(() => {
      owed.current = undefined;
      const link = bookLinks().find(({ href }) => href === row.link?.href);
      if (link && row.link)
        scrollBy({ top: link.getBoundingClientRect().top - row.link.top, behavior: 'instant' });
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [pages, hasNextPage, isFetching, isError, fetchNextPage]);
}

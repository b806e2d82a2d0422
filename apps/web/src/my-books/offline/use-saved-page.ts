import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { usePresence } from '../../session/presence.ts';

/** Resolves once the service worker answers for this tab. */
async function savePage(): Promise<true> {
  const { serviceWorker } = navigator;
  // Until then, fetching only the parts of a font that a title needs would give its script away.
  if (!serviceWorker.controller) void Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
  const registration = serviceWorker.register('/service-worker.js');
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (serviceWorker.controller) resolve(true);
    };
    serviceWorker.addEventListener('controllerchange', check);
    check();
    registration
      .then(({ installing, active }) => {
        // A forced reload leaves a tab without it.
        if (!serviceWorker.controller) active?.postMessage('claim');
        installing?.addEventListener('statechange', () => {
          if (installing.state === 'redundant') reject(new Error('The page could not be saved.'));
        });
      })
      .catch(reject);
  });
}

/**
 * True once all of the page comes from this device, and false if the browser would not save it.
 * A visitor with no account is spared the download.
 */
export function useSavedPage(): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['saved-page'],
    queryFn: () => savePage().catch(() => false),
    enabled: Boolean(usePresence().data?.person),
    staleTime: ({ state }) => (state.data ? Infinity : 0),
  });
}

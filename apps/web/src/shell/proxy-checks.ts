// Two kinds of proxy keep React from starting, so these checks do without it, and without the style sheets.

const HASH_HEADER = 'Rainforest-Page-Hash';
export const ALERT_STYLE =
  'margin:0;padding:1rem;background:#f9e4dc;color:#7a2214;font:1rem/1.5 system-ui,sans-serif';

const ALTERED =
  'A proxy in front of the library has altered this page’s HTML, so the page may not work, and cannot be saved for offline use. Its operator must turn off whatever minifies HTML or adds scripts to it.';
const SUB_PATH =
  'The library is being served under a sub-path, where its page cannot load. Its operator must give it a host name or a port of its own.';

/** Inline, since under a sub-path none of the page's files arrive. There, the root of the host is someone else's. */
export const SUB_PATH_SCRIPT = `addEventListener('load', async () => {
  if (self.next) return;
  const isOurs = async (path) => (await fetch(path)).headers.has('${HASH_HEADER}');
  if (!(await isOurs(location.pathname)) || (await isOurs('/').catch(() => false))) return;
  const alert = Object.assign(document.createElement('p'), { role: 'alert', style: '${ALERT_STYLE}', textContent: '${SUB_PATH}' });
  document.body.replaceChildren(alert);
});`;

/** Runs from a file, since the policy blocks an inline script that was altered. The page comes from the browser's cache. */
export async function checkPageIsUnaltered(): Promise<void> {
  // The address may have changed since, and the library need not learn where she has gone.
  const [loaded] = performance.getEntriesByType('navigation');
  const response = await fetch(loaded?.name ?? '/', { cache: 'force-cache' });
  const expected = response.headers.get(HASH_HEADER);
  const hash = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  if (!expected || expected === btoa(String.fromCharCode(...new Uint8Array(hash)))) return;
  const alert = Object.assign(document.createElement('p'), { role: 'alert', textContent: ALTERED });
  alert.style.cssText = ALERT_STYLE;
  document.body.prepend(alert);
}

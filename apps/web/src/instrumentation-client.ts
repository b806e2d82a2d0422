// Next runs this file before React starts, and even if React never does.
import { noteNavigation } from './session/navigation.ts';
import { checkPageIsUnaltered } from './shell/proxy-checks.ts';

export function onRouterTransitionStart(...navigation: Parameters<typeof noteNavigation>): void {
  noteNavigation(...navigation);
  // The server writes it into a book's public page, and a browser would share it in place of any later address.
  document.querySelector('link[rel=canonical]')?.remove();
}

// A page that cannot be checked is no worse for it.
const check = (): void => void checkPageIsUnaltered().catch(() => undefined);
if (document.readyState === 'complete') check();
else addEventListener('load', check);

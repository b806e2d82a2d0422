// Next runs this file before React starts, and even if React never does.
import { noteNavigation } from './session/navigation.ts';
import { checkPageIsUnaltered } from './shell/proxy-checks.ts';

export const onRouterTransitionStart = noteNavigation;

// A page that cannot be checked is no worse for it.
const check = (): void => void checkPageIsUnaltered().catch(() => undefined);
if (document.readyState === 'complete') check();
else addEventListener('load', check);

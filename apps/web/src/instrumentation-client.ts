// Next runs this file before React starts, and even if React never does.
import { checkPageIsUnaltered } from './shell/proxy-checks.ts';

// A page that cannot be checked is no worse for it.
const check = (): void => void checkPageIsUnaltered().catch(() => undefined);
if (document.readyState === 'complete') check();
else addEventListener('load', check);

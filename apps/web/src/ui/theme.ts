import { useSyncExternalStore } from 'react';
import { THEME_KEY } from './theme-script.ts';

type Theme = 'light' | 'dark';

const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

function systemTheme(): Theme {
  return matchMedia(SYSTEM_IS_DARK).matches ? 'dark' : 'light';
}

function currentTheme(): Theme {
  return (document.documentElement.dataset.theme as Theme | undefined) ?? systemTheme();
}

function watchTheme(onChange: () => void): () => void {
  const system = matchMedia(SYSTEM_IS_DARK);
  const choice = new MutationObserver(onChange);
  system.addEventListener('change', onChange);
  choice.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', onChange);
    choice.disconnect();
  };
}

/** The theme in force, whether chosen or the system's. */
export function useTheme(): Theme {
  return useSyncExternalStore(watchTheme, currentTheme, () => 'light');
}

/** Choosing the system's own theme goes back to following the system. */
export function setTheme(theme: Theme): void {
  if (theme === systemTheme()) {
    delete document.documentElement.dataset.theme;
    localStorage.removeItem(THEME_KEY);
  } else {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(THEME_KEY, theme);
  }
}

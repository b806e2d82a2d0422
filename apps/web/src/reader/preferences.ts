import type { BookFormat } from '@rainforest/client';
import { useState } from 'react';
import { setTheme, useTheme } from '../ui/theme.ts';
import type { Flow, Font, Step } from './renderer.ts';

const TEXT_SIZES = [14, 15, 16, 17, 18, 20, 22, 24, 28, 32, 36];
export const USUAL_TEXT_SIZE = 18;

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4];
/** In ems. */
export const LEADINGS = { usual: 0, wide: 0.25, wider: 0.5 };

export type Paper = 'light' | 'sepia' | 'dark';

export interface Setting<Value> {
  value: Value;
  set: (value: Value) => void;
}

export interface Preferences {
  flow: Setting<Flow>;
  font: Setting<Font>;
  textSize: Setting<number>;
  spacing: Setting<keyof typeof LEADINGS>;
  zoom: Setting<number>;
  paper: Setting<Paper>;
  /** Whether a PDF on dark paper is shown as a negative. */
  inverted: Setting<boolean>;
}

/** Kept on this device, but for the zoom. Dark paper is the page's dark theme, and sepia a kind of the light one. */
export function usePreferences(format: BookFormat): Preferences {
  const [zoom, setZoom] = useState(1);
  const lightPaper = useStored<Paper>('paper', 'light', ['sepia']);
  const theme = useTheme();
  return {
    flow: useStored<Flow>(`flow.${format}`, format === 'PDF' ? 'scroll' : 'pages', ['pages', 'scroll']),
    font: useStored<Font>('font', 'book', ['serif', 'sans']),
    textSize: useStored('text-size', USUAL_TEXT_SIZE, TEXT_SIZES),
    spacing: useStored<keyof typeof LEADINGS>('spacing', 'usual', ['wide', 'wider']),
    inverted: useStored('inverted', false, [true]),
    zoom: { value: zoom, set: setZoom },
    paper: {
      value: theme === 'light' ? lightPaper.value : theme,
      set(paper) {
        if (paper !== 'dark') lightPaper.set(paper);
        setTheme(paper === 'dark' ? 'dark' : 'light');
      },
    },
  };
}

/** Makes text, or a fixed page, one step larger or smaller. Undefined if it can go no further. */
export function resizer(preferences: Preferences, fixed: boolean, step: Step): (() => void) | undefined {
  const [setting, steps] = fixed ? [preferences.zoom, ZOOMS] : [preferences.textSize, TEXT_SIZES];
  const next = steps[steps.indexOf(setting.value) + step];
  if (next === undefined) return undefined;
  return () => {
    setting.set(next);
  };
}

/** Empty until it is set. */
export function useStoredText(name: string): Setting<string> {
  const key = `rainforest.reader.${name}`;
  const [value, setValue] = useState(() => localStorage.getItem(key) ?? '');
  return {
    value,
    set(text) {
      setValue(text);
      localStorage.setItem(key, text);
    },
  };
}

export function useStored<Value>(name: string, usual: Value, others: Value[]): Setting<Value> {
  const stored = useStoredText(name);
  return {
    value: others.find((known) => String(known) === stored.value) ?? usual,
    set(value) {
      stored.set(String(value));
    },
  };
}

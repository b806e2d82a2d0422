import { useState } from 'react';
import { setTheme, useTheme } from '../ui/theme.ts';

export const TEXT_SIZES = [14, 15, 16, 17, 18, 20, 22, 24, 28, 32, 36];
export const USUAL_TEXT_SIZE = 18;

const SIZE_KEY = 'rainforest.reader.text-size';
const PAPER_KEY = 'rainforest.reader.paper';

export type Paper = 'light' | 'sepia' | 'dark';

export interface Preferences {
  textSize: number;
  setTextSize: (size: number) => void;
  paper: Paper;
  setPaper: (paper: Paper) => void;
}

/** Dark paper is the page's dark theme. Sepia is a kind of the light one. */
export function usePreferences(): Preferences {
  const [size, setSize] = useStored(SIZE_KEY);
  const [lightPaper, setLightPaper] = useStored(PAPER_KEY);
  const theme = useTheme();
  return {
    textSize: TEXT_SIZES.find((known) => String(known) === size) ?? USUAL_TEXT_SIZE,
    setTextSize(chosen) {
      setSize(String(chosen));
    },
    paper: theme === 'light' && lightPaper === 'sepia' ? 'sepia' : theme,
    setPaper(paper) {
      if (paper !== 'dark') setLightPaper(paper);
      setTheme(paper === 'dark' ? 'dark' : 'light');
    },
  };
}

function useStored(key: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => localStorage.getItem(key));
  return [
    value,
    (chosen) => {
      setValue(chosen);
      localStorage.setItem(key, chosen);
    },
  ];
}

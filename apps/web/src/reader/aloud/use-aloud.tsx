import { type ReactNode, useState } from 'react';
import type { Place } from '../places.ts';
import type { Open } from '../reader-dialogs.tsx';
import type { Reading } from '../use-reading.ts';
import { AloudBar } from './aloud-bar.tsx';
import type { Narration } from './narrator.ts';

interface AloudOptions {
  reading: Reading;
  language: string | null;
  open: Open | undefined;
  setOpen: (open: Open | undefined) => void;
}

export interface Aloud extends Partial<Narration> {
  /** Starts, at a passage or the top of the page, or else stops. */
  toggle: (from?: Place) => void;
  /** The controls, while it is on. */
  bar?: ReactNode;
}

const SILENT: Narration = { isPlaying: false };

export function useAloud({ reading, language, open, setOpen }: AloudOptions): Aloud {
  const [started, setStarted] = useState<{ from: Place | undefined }>();
  const [narration, setNarration] = useState(SILENT);
  function toggle(from?: Place): void {
    setNarration(SILENT);
    setStarted(started ? undefined : { from });
  }
  if (!started || !reading.index) return { toggle };
  return {
    ...narration,
    toggle,
    bar: (
      <AloudBar
        reading={reading}
        places={reading.index.places}
        language={language ?? navigator.language}
        from={started.from}
        narration={narration}
        onChange={setNarration}
        isChoosing={open === 'voice'}
        setChoosing={(isChoosing) => {
          setOpen(isChoosing ? 'voice' : undefined);
        }}
        onClose={toggle.bind(null, undefined)}
      />
    ),
  };
}

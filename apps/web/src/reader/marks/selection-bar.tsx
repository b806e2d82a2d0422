import { BookA, Copy, NotebookPen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { COLOURS, type Colour } from './use-marks.ts';
import styles from './marks.module.css';

interface SelectionBarProps {
  onHighlight: (colour: Colour) => void;
  onNote: () => void;
  onCopy: () => void;
  onLookUp: () => void;
  onCancel: () => void;
}

export function SelectionBar({
  onHighlight,
  onNote,
  onCopy,
  onLookUp,
  onCancel,
}: SelectionBarProps): ReactNode {
  return (
    <div role="group" aria-label="Selection" className={styles.bar}>
      {(Object.keys(COLOURS) as Colour[]).map((colour) => (
        <button
          key={colour}
          type="button"
          aria-label={`Highlight in ${colour}`}
          title={`Highlight in ${colour}`}
          className={styles.swatch}
          data-colour={colour}
          onClick={() => {
            onHighlight(colour);
          }}
        />
      ))}
      <IconButton icon={NotebookPen} label="Note" onPress={onNote} />
      <IconButton icon={BookA} label="Look up" onPress={onLookUp} />
      <IconButton icon={Copy} label="Copy" onPress={onCopy} />
      <IconButton icon={X} label="Cancel selection" onPress={onCancel} />
    </div>
  );
}

import type { Mark } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { BookRecordHandle } from '../../my-books/use-book-record.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { colourOf, COLOURS } from './use-marks.ts';
import styles from './marks.module.css';

interface NoteDialogProps {
  mark: Mark;
  keeper: BookRecordHandle;
  chapterOf: (mark: Mark) => Promise<string | undefined>;
  onClose: () => void;
}

/** Closing it in any way keeps what she has written, and so does leaving the book or the tab. It stays open if that fails. */
export function NoteDialog({ mark: opened, keeper, chapterOf, onClose }: NoteDialogProps): ReactNode {
  const [wasNew] = useState(() => !keeper.record?.marks.some(({ id }) => id === opened.id));
  // What the fields were last filled from or saved as.
  const [mark, setMark] = useState(opened);
  const isNew = wasNew && mark === opened;
  const [note, setNote] = useState(mark.note ?? '');
  const [colour, setColour] = useState(colourOf(mark));
  // Looked up at once, since the book may be closed by the time that the note is saved.
  const [chapter, setChapter] = useState(opened.chapter);
  const lookUpChapter = useEffectEvent(() => void chapterOf(opened).then(setChapter));
  useEffect(() => {
    lookUpChapter();
  }, []);
  const edited = { ...mark, chapter, colour, note: note.trim() || undefined };
  const isChanged = note.trim() !== (mark.note ?? '').trim() || colour !== colourOf(mark);
  const isDecided = useRef(false);
  const change = useMutation({
    mutationFn: (action: 'save' | 'remove') =>
      action === 'save' ? keeper.putMark(edited, { from: mark }) : keeper.removeMark(mark.id, { from: mark }),
    onSuccess: onClose,
    onError() {
      isDecided.current = false;
    },
  });
  const doing = (action: 'save' | 'remove') => () => {
    isDecided.current = true;
    change.mutate(action);
  };
  function cancel(): void {
    isDecided.current = true;
    onClose();
  }

  const rescue = useEffectEvent(() => {
    if (!isChanged || isDecided.current) return;
    // Nobody is there to be told of a failure. If she comes back, the text is still in its field.
    keeper.putMark(edited, { from: mark }).then(setMark.bind(null, edited), () => undefined);
  });
  useEffect(() => {
    const onVisibility = (): void => {
      if (document.hidden) rescue();
    };
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      document.removeEventListener('visibilitychange', onVisibility);
      rescue();
    };
  }, []);
  useLeaveWarning(isChanged);

  return (
    <Dialog
      title="Highlight and note"
      onClose={isChanged && !change.isError ? doing('save') : cancel}
      actions={
        <>
          {isNew ? (
            <Button onPress={cancel}>Cancel</Button>
          ) : (
            <Button icon={Trash2} onPress={doing('remove')}>
              Remove
            </Button>
          )}
          <Button variant="primary" isPending={change.isPending} onPress={doing('save')}>
            Save
          </Button>
        </>
      }
    >
      <blockquote dir="auto" className={styles.quote} data-colour={colour}>
        {mark.excerpt}
      </blockquote>
      <TextField
        label="Your note"
        rows={4}
        autoFocus={isNew}
        maxLength={Max.NOTE_LENGTH}
        value={note}
        onChange={setNote}
      />
      <Segmented label="Colour" options={COLOURS} value={colour} onChange={setColour} />
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}

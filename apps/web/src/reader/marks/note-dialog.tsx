import type { Mark } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BookRecordHandle } from '../../my-books/use-book-record.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { colourOf, COLOURS } from './use-marks.ts';
import styles from './marks.module.css';

interface NoteDialogProps {
  mark: Mark;
  keeper: BookRecordHandle;
  onClose: () => void;
}

/** Closing it in any way keeps what she has written. It stays open if that fails. */
export function NoteDialog({ mark, keeper, onClose }: NoteDialogProps): ReactNode {
  const [isNew] = useState(() => !keeper.record?.marks.some(({ id }) => id === mark.id));
  const [note, setNote] = useState(mark.note ?? '');
  const [colour, setColour] = useState(colourOf(mark));
  const change = useMutation({
    mutationFn: (action: 'save' | 'remove') =>
      action === 'save'
        ? keeper.putMark({ ...mark, colour, note: note.trim() || undefined })
        : keeper.removeMark(mark.id),
    onSuccess: onClose,
  });
  const doing = (action: 'save' | 'remove') => () => {
    change.mutate(action);
  };
  const isChanged = note !== (mark.note ?? '') || colour !== colourOf(mark);
  return (
    <Dialog
      title="Highlight and note"
      onClose={isChanged && !change.isError ? doing('save') : onClose}
      actions={
        <>
          {isNew ? (
            <Button onPress={onClose}>Cancel</Button>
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

import type { Mark } from '@rainforest/client';
import { Bookmark, Highlighter, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShownMark } from '../../my-books/versions.ts';
import { IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { colourOf } from './use-marks.ts';
import panel from '../panels/panel.module.css';
import styles from './marks.module.css';

interface MarksListProps {
  hasText: boolean;
  marks: ShownMark[];
  onChoose: (shown: ShownMark) => void;
  onEdit: (mark: Mark) => void;
  onRemove: (mark: Mark) => void;
}

const WHEREABOUTS = { placed: 'at', sought: 'near', unplaced: 'was at' };

export function MarksList({ hasText, marks, onChoose, onEdit, onRemove }: MarksListProps): ReactNode {
  if (marks.length === 0) {
    return (
      <EmptyState icon={hasText ? Highlighter : Bookmark} title="Nothing marked yet">
        {hasText
          ? 'Select some text to highlight it or write a note, or bookmark a page. Only you can read them.'
          : 'Bookmark a page to find it again. Only you can see your bookmarks.'}
      </EmptyState>
    );
  }
  return (
    <ol className={panel.list}>
      {marks.map((shown) => {
        const { mark, standing, progress = 0 } = shown;
        const isBookmark = mark.kind === 'bookmark';
        return (
          <li key={mark.id} className={styles.entry}>
            <button
              type="button"
              className={panel.result}
              onClick={() => {
                onChoose(shown);
              }}
            >
              <span className={panel.where}>
                {isBookmark && <Bookmark aria-hidden />}
                {isBookmark ? 'Bookmark' : 'Highlight'} {WHEREABOUTS[standing]} {Math.floor(100 * progress)}%
              </span>
              {standing === 'unplaced' && (
                <span className={styles.unplaced}>
                  Unplaced: it was not found in this version of the book.
                </span>
              )}
              <span dir="auto" className={styles.quote} data-colour={isBookmark ? undefined : colourOf(mark)}>
                {mark.excerpt}
              </span>
              {mark.note && (
                <span dir="auto" className={styles.note}>
                  {mark.note}
                </span>
              )}
            </button>
            <IconButton
              icon={isBookmark ? Trash2 : Pencil}
              label={isBookmark ? 'Remove bookmark' : 'Edit note'}
              onPress={() => {
                (isBookmark ? onRemove : onEdit)(mark);
              }}
            />
          </li>
        );
      })}
    </ol>
  );
}

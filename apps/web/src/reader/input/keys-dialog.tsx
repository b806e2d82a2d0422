import { Fragment, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import styles from './keys-dialog.module.css';

const KEYS = {
  '← → Space': 'Turn the page',
  'Home End': 'Go to the start or the end',
  '+ −': 'Make the page larger or smaller',
  C: 'Contents',
  B: 'Bookmark the page',
  M: 'Your bookmarks',
};

const KEYS_WITH_TEXT = {
  ...KEYS,
  '+ −': 'Make the text or the page larger or smaller',
  M: 'Your bookmarks and notes',
  '/': 'Search in the book',
  S: 'Select a sentence. The arrows move on, and with Shift they add more.',
  H: 'Highlight the selection',
  N: 'Write a note on the selection',
  D: 'Look the selection up in a dictionary',
  R: 'Read aloud from the selection or the page, or stop',
};

export function KeysDialog({ hasText, onClose }: { hasText: boolean; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys and gestures" onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      <Hint>
        Tap either side of the page, or swipe, to turn it.
        {hasText && ' To select text, hold a word and then drag, or drag with the mouse.'}
      </Hint>
      <dl className={styles.keys}>
        {Object.entries(hasText ? KEYS_WITH_TEXT : KEYS).map(([keys, effect]) => (
          <Fragment key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}

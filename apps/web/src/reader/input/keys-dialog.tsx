import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FactList, Hint } from '../../ui/layout.tsx';

const KEYS = {
  '← → or Space': 'Turn the page',
  'Home, End': 'Go to the start or the end',
  '+ and −': 'Make the text or page larger or smaller',
  C: 'Contents',
  '/ or Ctrl+F': 'Search in the book',
  B: 'Bookmark the page',
  M: 'Your bookmarks and notes',
  S: 'Select a sentence. The arrows move on, and with Shift they add more.',
  'H, N': 'Highlight the selection, or write a note on it',
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys and gestures" onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      <Hint>
        Tap either side of the page, or swipe, to turn it. To select text, hold a word and then drag, or drag
        with the mouse.
      </Hint>
      <FactList facts={KEYS} />
    </Dialog>
  );
}

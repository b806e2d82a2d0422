import { ExternalLink, ZoomIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Hint } from '../ui/layout.tsx';
import type { Destination, PageLink } from './renderer.ts';
import styles from './links.module.css';

interface LinkLayerProps {
  links: PageLink[];
  onFollow: (destination: Destination) => void;
}

/** Unseen controls over the links of the page in view. A link's first line stands for it to the keyboard. */
export function LinkLayer({ links, onFollow }: LinkLayerProps): ReactNode {
  return links.flatMap(({ id, label, destination, boxes, enlarges }) =>
    boxes.map((box, line) => (
      <button
        key={`${id} ${line}`}
        type="button"
        role={enlarges || 'recording' in destination ? undefined : 'link'}
        aria-label={label}
        aria-hidden={line > 0}
        tabIndex={line > 0 ? -1 : 0}
        className={enlarges ? styles.enlarger : styles.link}
        data-kind={enlarges}
        style={box}
        onClick={() => {
          onFollow(destination);
        }}
      >
        {enlarges && <ZoomIn size={18} aria-hidden />}
      </button>
    )),
  );
}

export function OutsideLinkDialog({ address, onClose }: { address: string; onClose: () => void }): ReactNode {
  function open(): void {
    window.open(address, '_blank', 'noopener,noreferrer');
    onClose();
  }
  return (
    <Dialog
      title="Open a link outside the library?"
      onClose={onClose}
      actions={
        <>
          <Button onPress={onClose}>Stay here</Button>
          <Button variant="primary" icon={ExternalLink} onPress={open}>
            Open link
          </Button>
        </>
      }
    >
      <code className={styles.address}>{address}</code>
      <Hint>Whoever is at that address may learn that you are reading this book.</Hint>
    </Dialog>
  );
}

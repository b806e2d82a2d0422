import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading } from 'react-aria-components/Dialog';
import { Modal, ModalOverlay } from 'react-aria-components/Modal';
import { IconButton } from '../ui/button.tsx';
import { Hint } from '../ui/layout.tsx';
import styles from './contents-panel.module.css';
import type { ContentsItem } from './renderer.ts';

const DEEPEST_INDENT = 4;

interface ContentsPanelProps {
  items: ContentsItem[];
  current: ContentsItem | undefined;
  onChoose: (item: ContentsItem) => void;
  onClose: () => void;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
  element?.focus();
}

export function ContentsPanel({ items, current, onChoose, onClose }: ContentsPanelProps): ReactNode {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.overlay}>
      <Modal className={styles.panel}>
        <Dialog className={styles.dialog}>
          <header className={styles.header}>
            <Heading slot="title">Contents</Heading>
            <IconButton icon={X} label="Close" onPress={onClose} />
          </header>
          {items.length === 0 && <Hint className={styles.none}>This book has no table of contents.</Hint>}
          <ol className={styles.list}>
            {items.map((item, index) => (
              <li key={index}>
                <button
                  type="button"
                  dir="auto"
                  ref={item === current ? bringIntoView : undefined}
                  aria-current={item === current && 'location'}
                  className={styles.item}
                  style={{ paddingInlineStart: `${0.75 + Math.min(item.depth, DEEPEST_INDENT)}rem` }}
                  onClick={() => {
                    onChoose(item);
                  }}
                >
                  {item.label}
                </button>
              </li>
            ))}
          </ol>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

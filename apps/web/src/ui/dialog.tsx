import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading } from 'react-aria-components/Dialog';
import { Modal, ModalOverlay } from 'react-aria-components/Modal';
import { IconButton } from './button.tsx';
import { Row, Stack } from './layout.tsx';
import { useLeaveWarning } from './use-leave-warning.ts';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** While it is set, the dialog cannot be closed. */
  isBusy?: boolean;
  /** A stray click outside then leaves it open, and the browser asks before the tab closes. */
  hasDraft?: boolean;
  /** For a picture or a table, which needs more room than text. */
  isWide?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is mounted. On a phone it is a sheet at the bottom. */
export function Dialog({
  title,
  onClose,
  isBusy = false,
  hasDraft = false,
  isWide = false,
  actions,
  children,
}: DialogProps): ReactNode {
  useLeaveWarning(hasDraft);
  return (
    <ModalOverlay
      isOpen
      onOpenChange={onClose}
      isDismissable={!isBusy && !hasDraft}
      isKeyboardDismissDisabled={isBusy}
      className={styles.overlay}
    >
      <Modal className={styles.modal} data-wide={isWide}>
        <AriaDialog>
          <Stack>
            <header className={styles.header}>
              <Heading slot="title">{title}</Heading>
              <IconButton icon={X} label="Close" isDisabled={isBusy} onPress={onClose} />
            </header>
            {children}
            {actions && <Row className={styles.actions}>{actions}</Row>}
          </Stack>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

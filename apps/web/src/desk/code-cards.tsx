import type { ReactNode } from 'react';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PrintSheet } from '../ui/print-sheet.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import styles from './code-cards.module.css';

/** A code that is handed over on paper or as a link. */
export interface CodeCard {
  code: string;
  link: string;
  /** Above the headline. */
  lead: ReactNode;
  headline: string;
  /** Small print. */
  note: string;
}

interface CodeCardsProps {
  title: string;
  cards: CodeCard[];
  onClose: () => void;
  children: ReactNode;
}

/** Shows the first. While it is open, the page prints as a sheet of them all. */
export function CodeCardsDialog({ title, cards, onClose, children }: CodeCardsProps): ReactNode {
  const drawn = cards.map((card) => <Face key={card.code} {...card} />);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <CopyButton text={cards.map(({ link }) => link).join('\n')} />
          <PrintSheet>
            <div className={styles.cards}>{drawn}</div>
          </PrintSheet>
        </>
      }
    >
      {drawn[0]}
      {children}
    </Dialog>
  );
}

function Face({ code, link, lead, headline, note }: CodeCard): ReactNode {
  return (
    <article className={styles.card}>
      <div>
        <p>{lead}</p>
        <strong dir="auto">{headline}</strong>
      </div>
      <QrCode text={link} label="The link as a QR code" />
      <code>{code}</code>
      <small>{note}</small>
    </article>
  );
}

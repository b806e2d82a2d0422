import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './outcome-list.module.css';

const ROWS_AT_A_TIME = 200;

/** What became of each of many files or rows. It scrolls, so that what follows it stays within reach. */
export function OutcomeList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} tabIndex={0} className={styles.list}>
      {children}
    </ul>
  );
}

interface LongListProps<Item> {
  label: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

/** For what may be thousands. */
export function LongOutcomeList<Item>({ label, items, children }: LongListProps<Item>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <OutcomeList label={label}>{items.slice(0, shown).map(children)}</OutcomeList>
      {shown < items.length && (
        <Row>
          <Button
            onPress={() => {
              setShown(shown + ROWS_AT_A_TIME);
            }}
          >
            Show more rows
          </Button>
        </Row>
      )}
    </>
  );
}

interface OutcomeProps {
  tone?: 'good' | 'bad';
  icon: ReactNode;
  name: ReactNode;
  children: ReactNode;
}

export function Outcome({ tone, icon, name, children }: OutcomeProps): ReactNode {
  return (
    <li className={tone && styles[tone]}>
      {icon}
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <div>{children}</div>
    </li>
  );
}

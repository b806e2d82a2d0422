import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './outcome-list.module.css';

const ROWS_AT_A_TIME = 200;

interface OutcomeListProps<Item> {
  label: string;
  items: Item[];
  children: (item: Item, place: number) => ReactNode;
}

/** What became of each of what may be thousands. It scrolls, so that what follows it stays within reach. */
export function OutcomeList<Item>({ label, items, children }: OutcomeListProps<Item>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <ul aria-label={label} tabIndex={0} className={styles.list}>
        {items.slice(0, shown).map(children)}
      </ul>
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

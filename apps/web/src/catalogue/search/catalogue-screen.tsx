'use client';

import { formatAmount } from '@rainforest/client/keyless';
import { type ReactNode, useEffect } from 'react';
import { useFacts } from '../../session/library/queries.ts';
import { usePresence } from '../../session/presence.ts';
import { Column, Title } from '../../shell/page.tsx';
import { rememberView, setSearch, useView } from './address.ts';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import styles from './catalogue-screen.module.css';

export function CatalogueScreen(): ReactNode {
  const view = useView();
  const facts = useFacts();
  const isStranger = usePresence().data?.person === null;
  useEffect(() => {
    rememberView(view);
  }, [view]);
  return (
    <>
      <Title>Catalogue</Title>
      <div className={styles.canopy}>
        <div className={styles.welcome}>
          <h1>What will you read next?</h1>
          {isStranger && facts && <p>Every book here, for {formatAmount(facts.price, facts)} a month.</p>}
          <SearchBox search={view.search} onSearch={setSearch} />
        </div>
      </div>
      <Column>
        <Results view={view} />
      </Column>
    </>
  );
}

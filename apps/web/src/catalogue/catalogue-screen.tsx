'use client';

import { formatAmount } from '@rainforest/client/billing/money';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useFacts } from '../library/queries.ts';
import { usePresence } from '../people/presence.ts';
import { Column, Title } from '../shell/page.tsx';
import styles from './catalogue-screen.module.css';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';

/** The search lives in the address, so that Back returns to it. */
function setSearch(words: string): void {
  history.replaceState(null, '', words ? `?q=${encodeURIComponent(words)}` : location.pathname);
}

export function CatalogueScreen(): ReactNode {
  const search = useSearchParams().get('q') ?? '';
  const facts = useFacts();
  const isStranger = usePresence().data?.person === null;
  return (
    <>
      <Title>Catalogue</Title>
      <div className={styles.canopy}>
        <div className={styles.welcome}>
          <h1>What will you read next?</h1>
          {isStranger && facts && (
            <p>Every book here, for {formatAmount(facts.price, facts.currency)} a month.</p>
          )}
          <SearchBox search={search} onSearch={setSearch} />
        </div>
      </div>
      <Column>
        <Results
          search={search}
          onClear={() => {
            setSearch('');
          }}
        />
      </Column>
    </>
  );
}

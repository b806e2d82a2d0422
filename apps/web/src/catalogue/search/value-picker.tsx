import type { BookFacet, BookFilter } from '@rainforest/client';
import { type ReactNode, type RefObject, useState } from 'react';
import { Autocomplete } from 'react-aria-components/Autocomplete';
import { ListBox, ListBoxItem, ListBoxLoadMoreItem } from 'react-aria-components/ListBox';
import { Popover } from 'react-aria-components/Popover';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useFacetValues } from '../lookups.ts';
import styles from './value-picker.module.css';

/** A filter that may have thousands of values. */
export interface LongFilter {
  name: 'author' | 'series' | 'subject' | 'publisher' | 'contributor';
  facet: BookFacet;
  label: string;
  all: string;
  find: string;
}

interface ValuePickerProps {
  kind: LongFilter;
  filter: BookFilter;
  triggerRef: RefObject<HTMLElement | null>;
  /** An empty value clears the filter. */
  onPick: (value: string) => void;
  onClose: () => void;
}

/** Open for as long as it is mounted. Typing narrows the list, and scrolling fetches the rest of it. */
export function ValuePicker({ kind, filter, triggerRef, onPick, onClose }: ValuePickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const list = useFacetValues(kind.facet, filter, typed.trim());
  const values = list.data?.pages.flatMap((page) => page.values) ?? [];

  function pick(value: string): void {
    onPick(value);
    onClose();
  }

  return (
    <Popover
      isOpen
      onOpenChange={onClose}
      triggerRef={triggerRef}
      placement="bottom start"
      aria-label={kind.label}
      className={styles.popover}
    >
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <TextField label={kind.find} maxLength={200} autoFocus />
        <ErrorNotice error={list.error} />
        <ListBox
          aria-label={kind.all}
          className={styles.list}
          renderEmptyState={() =>
            !list.error && <p className={styles.empty}>{list.isFetching ? 'Looking…' : 'Nothing matches.'}</p>
          }
          onAction={(key) => {
            pick(String(key));
          }}
        >
          {values.map(({ value, count }) => (
            <ListBoxItem key={value} id={value} textValue={value} className={styles.value}>
              <bdi>{value}</bdi> <span>{count.toLocaleString()}</span>
            </ListBoxItem>
          ))}
          {list.hasNextPage && !list.error && (
            <ListBoxLoadMoreItem onLoadMore={() => void list.fetchNextPage({ cancelRefetch: false })} />
          )}
        </ListBox>
      </Autocomplete>
      {filter[kind.name] && (
        <Button
          onPress={() => {
            pick('');
          }}
        >
          {kind.all}
        </Button>
      )}
    </Popover>
  );
}

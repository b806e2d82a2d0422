import type { BookSort } from '@rainforest/client';
import { ChevronDown } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type ReactNode, useId, useRef, useState } from 'react';
import { classNames } from '../../ui/class-names.ts';
import { Select } from '../../ui/select.tsx';
import { languageName } from '../books/languages.ts';
import { useFacetValues } from '../lookups.ts';
import { changeView, SORTS, type View } from './address.ts';
import type { LongFilter } from './value-picker.tsx';
import field from '../../ui/field.module.css';
import styles from './filters.module.css';

// Its list and overlay would take a guest's first screen past its budget of script.
const ValuePicker = dynamic(async () => (await import('./value-picker.tsx')).ValuePicker, {
  loading: () => null,
});

function preloadPicker(): void {
  import('./value-picker.tsx').catch(() => undefined);
}

const LONG_FILTERS: LongFilter[] = [
  { name: 'author', facet: 'AUTHOR', label: 'Author', all: 'All authors', find: 'Find an author' },
  { name: 'series', facet: 'SERIES', label: 'Series', all: 'All series', find: 'Find a series' },
  { name: 'subject', facet: 'SUBJECT', label: 'Subject', all: 'All subjects', find: 'Find a subject' },
  {
    name: 'publisher',
    facet: 'PUBLISHER',
    label: 'Publisher',
    all: 'All publishers',
    find: 'Find a publisher',
  },
];

/** Shown only while it is in force, as it is after a link on a book's page. */
const CONTRIBUTOR: LongFilter = {
  name: 'contributor',
  facet: 'CONTRIBUTOR',
  label: 'Contributor',
  all: 'All contributors',
  find: 'Find a contributor',
};

export function Filters({ view: { sort, ...filter } }: { view: View }): ReactNode {
  return (
    <div role="group" aria-label="Filters and order" className={styles.filters}>
      {[...LONG_FILTERS, ...(filter.contributor ? [CONTRIBUTOR] : [])].map((kind) => (
        <PickerButton
          key={kind.name}
          kind={kind}
          filter={filter}
          onPick={(value) => {
            const wantsOrder = kind.name === 'series' && value !== '' && sort === 'NEWEST';
            changeView({ [kind.name]: value, sort: wantsOrder ? 'SERIES' : sort });
          }}
        />
      ))}
      <LanguageFilter filter={filter} />
      <Select
        label="Sort by"
        options={SORTS}
        value={sort}
        onChange={(chosen) => {
          changeView({ sort: chosen as BookSort });
        }}
      />
    </div>
  );
}

interface PickerButtonProps {
  kind: LongFilter;
  filter: Omit<View, 'sort'>;
  onPick: (value: string) => void;
}

function PickerButton({ kind, filter, onPick }: PickerButtonProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const chosen = filter[kind.name];
  return (
    <div className={classNames(field.field, chosen !== '' && styles.inForce)}>
      <label id={`${id}label`} htmlFor={id} className={field.label}>
        {kind.label}
      </label>
      <div className={field.box}>
        <button
          ref={button}
          id={id}
          type="button"
          aria-labelledby={`${id}label ${id}value`}
          aria-haspopup="dialog"
          aria-expanded={isOpen}
          className={classNames(field.input, styles.button)}
          onFocus={preloadPicker}
          onPointerEnter={preloadPicker}
          onClick={() => {
            setOpen(true);
          }}
        >
          <bdi id={`${id}value`}>{chosen || kind.all}</bdi>
          <ChevronDown aria-hidden />
        </button>
      </div>
      {isOpen && (
        <ValuePicker
          kind={kind}
          filter={filter}
          triggerRef={button}
          onPick={onPick}
          onClose={() => {
            setOpen(false);
          }}
        />
      )}
    </div>
  );
}

/** Languages are few, and only the page knows their names, so the browser's own list serves. */
function LanguageFilter({ filter }: { filter: Omit<View, 'sort'> }): ReactNode {
  const values = useFacetValues('LANGUAGE', filter).data?.pages[0]?.values ?? [];
  const chosen = filter.language;
  const named = new Map(
    values.map(({ value, count }) => [value, `${languageName(value)} (${count.toLocaleString()})`]),
  );
  // An address may name a language that no book has, or spell it another way.
  if (chosen && !named.has(chosen)) named.set(chosen, languageName(chosen));
  const sorted = [...named].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <div className={chosen ? styles.inForce : undefined}>
      <Select
        label="Language"
        options={{ '': 'All languages', ...Object.fromEntries(sorted) }}
        value={chosen}
        onChange={(language) => {
          changeView({ language });
        }}
      />
    </div>
  );
}

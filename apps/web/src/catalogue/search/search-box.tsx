import { Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Input, SearchField } from 'react-aria-components/SearchField';
import { IconButton } from '../../ui/button.tsx';
import styles from './search-box.module.css';

const TYPING_PAUSE_MS = 180;

export function SearchBox({
  search,
  onSearch,
}: {
  search: string;
  onSearch: (words: string) => void;
}): ReactNode {
  // What she is typing; once she leaves the box, it shows the search in force.
  const [draft, setDraft] = useState<string | null>(null);

  useEffect(() => {
    if (draft === null) return;
    const pause = setTimeout(onSearch, TYPING_PAUSE_MS, draft.trim());
    return () => {
      clearTimeout(pause);
    };
  }, [draft, onSearch]);

  function settle(): void {
    if (draft !== null && draft.trim() !== search) onSearch(draft.trim());
    setDraft(null);
  }

  return (
    <search>
      <SearchField
        aria-label="Search the catalogue"
        value={draft ?? search}
        onChange={setDraft}
        onBlur={settle}
        maxLength={200}
        className={styles.box}
      >
        <Search aria-hidden />
        <Input placeholder="Search by title, author, series or subject" />
        <IconButton icon={X} label="Clear the search" />
      </SearchField>
    </search>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { Place } from '../places.ts';
import type { BookIndex, ContentsItem, View } from '../renderer.ts';
import styles from './panel.module.css';

const DEEPEST_INDENT = 4;

interface ContentsListProps {
  index: BookIndex;
  view: View | undefined;
  onChoose: (place: Place) => void;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
  if (!element?.closest('[role="dialog"]')?.querySelector('input:focus')) element?.focus();
}

export function ContentsList({ index, view, onChoose }: ContentsListProps): ReactNode {
  const contents = useQuery({
    queryKey: ['contents', useId()],
    queryFn: () => index.contents(),
    gcTime: 0,
    structuralSharing: false,
  });
  const page = view?.page;
  const current = page ? sectionOfPage(contents.data ?? [], page.number) : view?.section;
  return (
    <>
      {page && (
        <form
          className={styles.ask}
          onSubmit={(event) => {
            event.preventDefault();
            onChoose(index.placeAt(Number(new FormData(event.currentTarget).get('page')) / page.count));
          }}
        >
          <TextField
            label="Go to page"
            name="page"
            inputMode="numeric"
            isRequired
            suffix={`of ${page.count}`}
            validate={(typed) =>
              /^\s*\d+\s*$/.test(typed) && Number(typed) >= 1 && Number(typed) <= page.count
                ? null
                : `Type a number from 1 to ${page.count}.`
            }
          />
          <Button type="submit">Go</Button>
        </form>
      )}
      {index.printedPages?.length ? <PrintedPageForm pages={index.printedPages} onChoose={onChoose} /> : null}
      <Loaded query={contents} label="Reading the contents…">
        {(items) =>
          items.length === 0 ? (
            <Hint className={styles.status}>This book has no table of contents.</Hint>
          ) : (
            <ol className={styles.list}>
              {items.map((item, number) => (
                <li key={number}>
                  <button
                    type="button"
                    dir="auto"
                    ref={item === current ? bringIntoView : undefined}
                    aria-current={item === current && 'location'}
                    className={styles.item}
                    style={{ paddingInlineStart: `${0.75 + Math.min(item.depth, DEEPEST_INDENT)}rem` }}
                    onClick={() => {
                      onChoose(item.place);
                    }}
                  >
                    {item.label} {item.page && <span className={styles.where}>{item.page}</span>}
                  </button>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </>
  );
}

/** A printed page's name may be a Roman numeral, or anything else. */
function PrintedPageForm({
  pages,
  onChoose,
}: {
  pages: ContentsItem[];
  onChoose: (place: Place) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const named = pages.find(({ label }) => label.toLowerCase() === typed.trim().toLowerCase());
  return (
    <form
      className={styles.ask}
      onSubmit={(event) => {
        event.preventDefault();
        if (named) onChoose(named.place);
      }}
    >
      <TextField
        label="Go to page"
        value={typed}
        onChange={setTyped}
        isRequired
        validate={() =>
          named
            ? null
            : `The book lists pages from ${pages[0]?.label} to ${pages.at(-1)?.label}, and not this one.`
        }
      />
      <Button type="submit">Go</Button>
    </form>
  );
}

function sectionOfPage(items: ContentsItem[], number: number): ContentsItem | undefined {
  return items
    .filter(({ page = 0 }) => page <= number)
    .toSorted((a, b) => (a.page ?? 0) - (b.page ?? 0))
    .at(-1);
}

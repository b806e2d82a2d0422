// What she has typed into the desk's forms and not yet saved.
import Link from 'next/link';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { keptState, useKeptState } from './kept-state.ts';

interface Draft {
  label: string;
  value: unknown;
  /** She has gone to another screen since she began it, and may take it for saved. */
  wasLeft?: boolean;
}

/** By the address of their form. */
const drafts = keptState<ReadonlyMap<string, Draft>>('drafts', new Map(), ({ size }) => size > 0);

function amend(href: string, draft: Draft): void {
  drafts.set(new Map(drafts.get()).set(href, { ...drafts.get().get(href), ...draft }));
}

export function discardDraft(href: string): void {
  drafts.set(new Map([...drafts.get()].filter(([other]) => other !== href)));
}

/** Like `useState`, for the form at `href`. Any value but `blank` is a draft, which `label` names. */
export function useDraft<Value>(
  { href, label }: { href: string; label: string },
  blank: Value,
): [Value, (change: (now: Value) => Value) => void] {
  const valueIn = (all: ReadonlyMap<string, Draft>): Value => (all.get(href)?.value ?? blank) as Value;
  useEffect(
    () => () => {
      const draft = drafts.get().get(href);
      if (draft) amend(href, { ...draft, wasLeft: true });
    },
    [href],
  );
  return [
    valueIn(useKeptState(drafts)),
    (change) => {
      const value = change(valueIn(drafts.get()));
      if (JSON.stringify(value) === JSON.stringify(blank)) discardDraft(href);
      else amend(href, { label, value });
    },
  ];
}

export function LeftDrafts(): ReactNode {
  const left = [...useKeptState(drafts)].filter(([, { wasLeft }]) => wasLeft);
  return (
    left.length > 0 && (
      <Notice tone="warning" title="What you typed is not saved yet">
        {left.map(([href, { label }]) => (
          <Row key={href}>
            <Link href={href} prefetch={false}>
              {label}
            </Link>
            <Button
              variant="quiet"
              aria-label={`Discard: ${label}`}
              onPress={() => {
                discardDraft(href);
              }}
            >
              Discard
            </Button>
          </Row>
        ))}
      </Notice>
    )
  );
}

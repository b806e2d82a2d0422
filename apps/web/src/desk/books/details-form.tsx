import type { Book } from '@rainforest/client';
import { type DetailTexts, fromTexts, toText } from '@rainforest/ebook/details';
import { DETAIL_NAMES, type DetailName, DETAILS } from '@rainforest/protocol/book';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { editLink } from '../../catalogue/books/links.ts';
import { keyring } from '../../session/keys/connection.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Form } from '../../ui/form.tsx';
import { Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useDraft } from '../drafts.tsx';

const NAMES: DetailName[] = ['title', 'creators', 'contributors'];
const SERIES: DetailName[] = ['series', 'seriesIndex'];
const SORTING: DetailName[] = ['titleSort', 'authorSort'];
const PLACED: DetailName[] = [...NAMES, ...SERIES, ...SORTING, 'publisher', 'subjects', 'description'];
const OTHERS = DETAIL_NAMES.filter((name) => !PLACED.includes(name));

/** Sends only the fields that she touched, so that a colleague's change to another is kept. */
export function DetailsForm({ book }: { book: Book }): ReactNode {
  const form = { href: editLink(book.id), label: `The details of “${book.title}”` };
  const [typed, changeTyped] = useDraft<DetailTexts>(form, {});
  const save = useMutation({
    mutationFn: async () => {
      const { books } = await keyring();
      await books.update(book.id, fromTexts(typed));
      await refresh(BOOKS);
      changeTyped(() => ({}));
    },
  });
  const field = (name: DetailName, more?: { isRequired?: boolean; rows?: number }): ReactNode => (
    <TextField
      key={name}
      label={DETAILS[name].label}
      description={DETAILS[name].hint}
      value={typed[name] ?? toText(book, name)}
      isReadOnly={save.isPending}
      onChange={(text) => {
        changeTyped((now) => ({ ...now, [name]: text === toText(book, name) ? undefined : text }));
        save.reset();
      }}
      {...more}
    />
  );

  return (
    <Form action={save} submit="Save the details" submitting="Saving…">
      {NAMES.map((name) => field(name, { isRequired: name === 'title' }))}
      <Pair>{SERIES.map((name) => field(name))}</Pair>
      {field('publisher')}
      <Pair>{OTHERS.map((name) => field(name))}</Pair>
      {field('subjects')}
      {field('description', { rows: 5 })}
      <Pair>{SORTING.map((name) => field(name))}</Pair>
      {save.isSuccess && <Notice tone="success">The details are saved.</Notice>}
    </Form>
  );
}

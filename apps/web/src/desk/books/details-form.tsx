import type { Book } from '@rainforest/client';
import { type DetailTexts, fromTexts, toText } from '@rainforest/ebook/details';
import { DETAIL_NAMES, type DetailName, DETAILS } from '@rainforest/protocol/book';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Form } from '../../ui/form.tsx';
import { Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';

const WIDE: DetailName[] = ['title', 'creators', 'subjects', 'description'];
const NARROW = DETAIL_NAMES.filter((name) => !WIDE.includes(name));

/** Sends only the fields that she touched, so that a colleague's change to another is kept. */
export function DetailsForm({ book }: { book: Book }): ReactNode {
  const [typed, setTyped] = useState<DetailTexts>({});
  const save = useMutation({
    mutationFn: async () => {
      const { books } = await keyring();
      await books.update(book.id, fromTexts(typed));
      await refresh(BOOKS);
      setTyped({});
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
        setTyped({ ...typed, [name]: text });
        save.reset();
      }}
      {...more}
    />
  );

  return (
    <Form action={save} submit="Save the details" submitting="Saving…">
      {field('title', { isRequired: true })}
      {field('creators')}
      <Pair>{NARROW.map((name) => field(name))}</Pair>
      {field('subjects')}
      {field('description', { rows: 5 })}
      {save.isSuccess && <Notice tone="success">The details are saved.</Notice>}
    </Form>
  );
}

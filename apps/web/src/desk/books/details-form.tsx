import type { Book, BookDetails } from '@rainforest/client';
import { joinList, splitList } from '@rainforest/ebook/details';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Form } from '../../ui/form.tsx';
import { Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';

type Name = keyof BookDetails;

function textOf(book: Book, name: Name): string {
  return name === 'creators' || name === 'subjects' ? joinList(name, book[name]) : (book[name] ?? '');
}

/** Sends only the fields that she touched, so that a colleague's change to another is kept. */
export function DetailsForm({ book }: { book: Book }): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const save = useMutation({
    mutationFn: async () => {
      const { creators, subjects, ...texts } = typed;
      const { books } = await keyring();
      await books.update(book.id, {
        ...texts,
        creators: creators === undefined ? undefined : splitList('creators', creators),
        subjects: subjects === undefined ? undefined : splitList('subjects', subjects),
      });
      await refresh(BOOKS);
      setTyped({});
    },
  });
  const field = (name: Name): { value: string; isReadOnly: boolean; onChange: (text: string) => void } => ({
    value: typed[name] ?? textOf(book, name),
    isReadOnly: save.isPending,
    onChange: (text) => {
      setTyped({ ...typed, [name]: text });
      save.reset();
    },
  });

  return (
    <Form action={save} submit="Save the details" submitting="Saving…">
      <TextField label="Title" isRequired {...field('title')} />
      <TextField label="Authors" description="Put & between names." {...field('creators')} />
      <Pair>
        <TextField label="Language" description="Like en, pt-BR or French." {...field('language')} />
        <TextField label="Published" description="Like 1851 or 1851-10-18." {...field('published')} />
        <TextField label="ISBN" {...field('isbn')} />
      </Pair>
      <TextField label="Subjects" description="Put ; between them." {...field('subjects')} />
      <TextField label="Description" rows={5} {...field('description')} />
      {save.isSuccess && <Notice tone="success">The details are saved.</Notice>}
    </Form>
  );
}

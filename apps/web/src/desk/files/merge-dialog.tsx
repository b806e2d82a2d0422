import { RainforestError } from '@rainforest/protocol/errors';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { editLink } from '../../catalogue/books/links.ts';
import { library } from '../../session/library/library.ts';
import { Choices } from '../../ui/choices.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { selection } from '../bulk/selection.ts';
import { discardDraft } from '../drafts.tsx';
import { changeBooks } from '../queries.ts';

export function MergeDialog({ ids, onClose }: { ids: string[]; onClose: () => void }): ReactNode {
  const router = useRouter();
  const titles = useQuery({
    queryKey: ['titles-to-merge', ids],
    // A colleague may have merged two of them already.
    queryFn: async () => [
      ...new Map((await library().booksById(ids)).map((book) => [book.id, book])).values(),
    ],
    gcTime: 0,
  });
  const [chosen, setChosen] = useState<string>();
  const keeper = titles.data?.find(({ id }) => id === chosen) ?? titles.data?.[0];

  async function merge(): Promise<string> {
    const others = titles.data?.filter((book) => book !== keeper).map(({ id }) => id) ?? [];
    if (!keeper || others.length === 0)
      throw new RainforestError('BAD_INPUT', 'A merge needs at least two titles that are in the library.');
    await changeBooks((desk) => desk.books.merge(keeper.id, others));
    for (const id of others) discardDraft(editLink(id));
    return keeper.id;
  }

  return (
    <ActionDialog
      title="Merge these titles?"
      confirm="Merge them"
      act={merge}
      onDone={(id) => {
        selection.set(new Map());
        router.push(editLink(id));
      }}
      onCancel={onClose}
    >
      <p>
        They become one title with all their files, which must be of different formats. Their addresses go on
        working, and readers keep their places and notes.
      </p>
      <Loaded query={titles} label="Fetching the titles…">
        {(books) => (
          <Choices
            label="Keep the details and cover of"
            choices={books.map(({ id, title, creators, formats }) => ({
              value: id,
              title: <bdi>{[title, ...creators.slice(0, 1)].join(' · ')}</bdi>,
              detail: formats.join(', '),
            }))}
            value={keeper?.id ?? null}
            onChange={setChosen}
          />
        )}
      </Loaded>
      <Hint>It takes from the others what it lacks. The rest of their details cannot be brought back.</Hint>
    </ActionDialog>
  );
}

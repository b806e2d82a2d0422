'use client';

import type { BookList } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import { type ReactNode, useState } from 'react';
import { useLists } from '../../catalogue/lookups.ts';
import { count } from '../../session/library/format.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { useDraft } from '../drafts.tsx';
import { ask } from '../queries.ts';
import { ListBooks } from './list-books.tsx';
import { MoveButtons } from './move-buttons.tsx';
import { useListChange } from './use-list-change.ts';

export function ListsScreen(): ReactNode {
  const [name, changeName] = useDraft({ href: '/desk/lists/', label: 'A new list' }, '');
  const [openId, setOpenId] = useState<string>();
  const creation = useListChange();
  const lists = useLists();
  function create(): void {
    const onSuccess = (id: string): void => {
      changeName(() => '');
      setOpenId(id);
    };
    creation.mutate({ name }, { onSuccess });
  }
  return (
    <>
      <Card
        title="Make a list"
        intro={`The home page shows every list that has a book, in the order below. There may be ${Max.LISTS} lists of ${Max.BOOKS_PER_LIST} books each.`}
      >
        <Form action={{ ...creation, mutate: create }} submit="Make the list" submitting="Making the list…">
          <NameField
            value={name}
            onChange={(typed) => {
              changeName(() => typed);
            }}
          />
        </Form>
      </Card>
      <Loaded query={lists} label="Reading the lists…">
        {(all) =>
          all.map((list) => (
            <ListCard
              key={list.id}
              list={list}
              ids={all.map(({ id }) => id)}
              isOpen={list.id === openId}
              onToggle={() => {
                setOpenId(list.id === openId ? undefined : list.id);
              }}
            />
          ))
        }
      </Loaded>
    </>
  );
}

function NameField(props: { value: string; onChange: (name: string) => void }): ReactNode {
  return <TextField label="Name" autoComplete="off" isRequired maxLength={Max.NAME_LENGTH} {...props} />;
}

interface ListCardProps {
  list: BookList;
  ids: string[];
  isOpen: boolean;
  onToggle: () => void;
}

function ListCard({ list, ids, isOpen, onToggle }: ListCardProps): ReactNode {
  const move = useListChange();
  return (
    <Card title={list.name} intro={count(list.bookIds.length, 'book')}>
      <Row>
        <Button aria-expanded={isOpen} onPress={onToggle}>
          {isOpen ? 'Hide its books' : 'Choose its books'}
        </Button>
        <DialogButton label="Rename" variant="quiet">
          {(close) => <RenameDialog list={list} onClose={close} />}
        </DialogButton>
        <DialogButton label="Remove" variant="quiet">
          {(close) => (
            <ActionDialog
              title="Remove this list?"
              confirm="Remove the list"
              isDangerous
              act={() => ask((desk) => desk.lists.remove(list.id)).finally(() => refresh(BOOKS))}
              onDone={close}
              onCancel={close}
            >
              <p>
                “<bdi>{list.name}</bdi>” leaves the home page. Its books stay in the library.
              </p>
            </ActionDialog>
          )}
        </DialogButton>
        <MoveButtons
          name={list.name}
          id={list.id}
          ids={ids}
          onMove={(beforeList) => {
            move.mutate({ id: list.id, beforeList });
          }}
        />
      </Row>
      <ErrorNotice error={move.error} />
      {isOpen && <ListBooks list={list} />}
    </Card>
  );
}

function RenameDialog({ list, onClose }: { list: BookList; onClose: () => void }): ReactNode {
  const [name, setName] = useState(list.name);
  const { mutateAsync } = useListChange();
  return (
    <ActionDialog
      title="Rename this list"
      confirm="Save the name"
      act={() => mutateAsync({ id: list.id, name })}
      onDone={onClose}
      onCancel={onClose}
    >
      <NameField value={name} onChange={setName} />
    </ActionDialog>
  );
}

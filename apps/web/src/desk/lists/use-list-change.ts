import type { ListChanges } from '@rainforest/client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { ask } from '../queries.ts';

/** A refusal may mean that another librarian has changed the list, so either way it is read again. */
export function useListChange(): UseMutationResult<string, Error, ListChanges> {
  return useMutation({
    mutationFn: (changes: ListChanges) => ask((desk) => desk.lists.put(changes)),
    onSettled: () => refresh(BOOKS),
  });
}

import type { Member, Overview, Page, RecordedDeposit, RotationPlan } from '@rainforest/client';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { keyring } from '../session/keys/connection.ts';
import type { Keyring } from '../session/keys/keyring.ts';
import { BOOKS, MEMBER, refresh } from '../session/library/queries.ts';
import type { DeskActions } from './in-worker.ts';

type Desk = Keyring & DeskActions;

export const DESK = [MEMBER, 'desk'];

/** Has the worker do one of the desk's tasks. */
export async function ask<Answer>(task: (desk: Desk) => Promise<Answer>): Promise<Answer> {
  return task(await keyring<DeskActions>());
}

/** Like `ask`, and then shows the books as they are. A refusal may mean that a colleague has changed them. */
export async function changeBooks<Answer>(task: (desk: Desk) => Promise<Answer>): Promise<Answer> {
  return ask(task).finally(() => refresh(BOOKS));
}

export function useDeskQuery<Answer>(
  key: string[],
  read: (desk: Desk) => Promise<Answer>,
): UseQueryResult<Answer> {
  // Some read every member, which is too much work for each return to the window.
  return useQuery({
    queryKey: [...DESK, ...key],
    queryFn: () => ask(read),
    refetchOnWindowFocus: false,
  });
}

/** The items of the pages that have been read so far. */
export function useDeskPages<Item>(
  name: string,
  read: (desk: Desk, after: string | null) => Promise<Page<Item>>,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [...DESK, name],
    queryFn: ({ pageParam }) => ask((desk) => read(desk, pageParam)),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useDeposits(): UseInfiniteQueryResult<RecordedDeposit[]> {
  return useDeskPages('deposits', (desk, after) => desk.treasury.deposits({ after }));
}

export function useMembers(): UseQueryResult<Member[]> {
  return useDeskQuery(['members'], (desk) => desk.members.list());
}

export function useOverview(): UseQueryResult<Overview> {
  return useDeskQuery(['overview'], (desk) => desk.members.overview());
}

export function useHasRecordedMoney(): UseQueryResult<boolean> {
  return useDeskQuery(['money'], (desk) => desk.members.hasRecordedMoney());
}

export function useRotationPlan(): UseQueryResult<RotationPlan> {
  return useDeskQuery(['rotation'], (desk) => desk.rotationPlan());
}

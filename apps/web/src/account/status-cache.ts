import type { Status } from '@rainforest/client';
import { MEMBER, queryClient } from '../session/library/queries.ts';
import { STATUS } from './unlocking/members-only.tsx';

export const RECEIPTS = [MEMBER, 'receipts'];

export function reloadStatus(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: STATUS });
}

/** Takes the status that came with a change, so that an older answer still on its way cannot undo it. */
export async function showStatus(status: Status): Promise<void> {
  await queryClient.cancelQueries({ queryKey: STATUS });
  queryClient.setQueryData(STATUS, status);
  void queryClient.invalidateQueries({ queryKey: RECEIPTS });
}

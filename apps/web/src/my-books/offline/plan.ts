// What getting a file would take, and when she must agree to it first. None of this asks the library anything.
import type { OpeningPlan } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keyring } from '../../session/keys/connection.ts';
import { KEPT } from './kept.ts';

const LARGE_FETCH = 25e6;

/** Her answer, and the plan that she was shown. */
export interface Consent {
  openly: boolean;
  plan: OpeningPlan;
}

export interface Progress {
  done: number;
  total: number;
}

export const planOf = async (fileId: string): Promise<OpeningPlan> => (await keyring()).planOpening(fileId);

/** Only while she is unlocked. */
export function usePlan({ id, contentId }: Pick<TitleFile, 'id' | 'contentId'>): UseQueryResult<OpeningPlan> {
  return useQuery({ queryKey: [...KEPT, 'plan', id, contentId], queryFn: () => planOf(id), retry: false });
}

/** With `update`, a copy that a librarian has since replaced does not count. */
export const needsFetch = ({ isKept, isOutdated }: OpeningPlan, update: boolean): boolean =>
  !isKept || (update && isOutdated);

export const needsConsent = (plan: OpeningPlan, update: boolean): boolean =>
  needsFetch(plan, update) && (plan.hiddenAmong <= 1 || plan.fetchSize > LARGE_FETCH);

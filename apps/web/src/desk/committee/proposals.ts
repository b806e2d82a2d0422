// When the page takes the committee's steps. The SDK knows which are due.
import type { CommitteeInfo, Proposal } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import {
  type Query,
  QueryObserver,
  queryOptions,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { STATUS } from '../../account/unlocking/members-only.tsx';
import { wasUsedLately } from '../../session/device/unlocks.ts';
import { INFO, MEMBER, queryClient, refresh } from '../../session/library/queries.ts';
import { ask, DESK } from '../queries.ts';

const PROPOSALS = [MEMBER, 'proposals'];
const COMMITTEE = [MEMBER, 'committee'];
const PAUSES_MS = { open: 2000, watched: 5000, hidden: 15_000, failed: 20_000, quiet: 120_000 };

let lastRoundMs = 0;

/** The desk may show what was changed. Reading that again would put off her lock, so it waits while she is away. */
async function showChanges(): Promise<void> {
  const refetchType = (await wasUsedLately()) ? 'active' : 'none';
  await Promise.all([
    refresh(INFO),
    queryClient.invalidateQueries({ queryKey: COMMITTEE }),
    ...[STATUS, DESK].map((queryKey) => queryClient.invalidateQueries({ queryKey, refetchType })),
  ]);
}

async function advance(): Promise<Proposal[]> {
  const start = performance.now();
  const proposals = await ask(({ committee }) => committee.advance());
  lastRoundMs = performance.now() - start;
  const before = queryClient.getQueryData<Proposal[]>(PROPOSALS) ?? [];
  const isNews = ({ id, state, expiresAt }: Proposal): boolean =>
    state === 'done' &&
    Date.parse(expiresAt) > Date.now() &&
    before.find((known) => known.id === id)?.state !== 'done';
  if (proposals.some(isNews)) void showChanges();
  return proposals;
}

function pauseAfter({ data, error }: Query<Proposal[]>['state'], isWatched: boolean): number | false {
  if (hasCode(error, 'FORBIDDEN', 'RETIRED', 'REVOKED', 'WRONG_LIBRARY')) return false;
  if (error) return PAUSES_MS.failed;
  const isOpen = data?.some((proposal) => proposal.isOpen);
  if (document.hidden) return isOpen ? PAUSES_MS.hidden : PAUSES_MS.quiet;
  // A slow device, or a slow signature algorithm, must leave the worker time for her other work.
  return Math.max(lastRoundMs, PAUSES_MS[isOpen ? 'open' : isWatched ? 'watched' : 'quiet']);
}

const proposalsQuery = (isWatched: boolean) =>
  queryOptions<Proposal[]>({
    queryKey: PROPOSALS,
    queryFn: advance,
    refetchInterval: ({ state }) => pauseAfter(state, isWatched),
    refetchIntervalInBackground: true,
    refetchOnReconnect: true,
  });

/** Takes her steps as they fall due, until the returned function is called. */
export function keepAdvancing(): () => void {
  return new QueryObserver(queryClient, proposalsQuery(false)).subscribe(() => undefined);
}

/** Only for the staff. A screen that `isWatched` hears of a new proposal sooner. */
export function useProposals({ isWatched = false } = {}): UseQueryResult<Proposal[]> {
  return useQuery(proposalsQuery(isWatched));
}

export function useAwaitingHer(): Proposal[] {
  return useProposals().data?.filter(({ yourTurn }) => yourTurn) ?? [];
}

export function useCommittee(): UseQueryResult<CommitteeInfo | null> {
  return useQuery({ queryKey: COMMITTEE, queryFn: () => ask(({ committee }) => committee.info()) });
}

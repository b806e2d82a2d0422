import { LedgerError } from './ledger.ts';
import type { PeerResponse } from './proposals.ts';

/** Resolves as soon as `needed` peers have endorsed the same result, so a slow or dead one delays nothing. */
export function agreement(answers: Promise<PeerResponse>[], needed: number): Promise<PeerResponse[]> {
  return new Promise((resolve, reject) => {
    const endorsed: PeerResponse[] = [];
    const counted = answers.map(async (pending) => {
      const answer = await pending;
      endorsed.push(answer);
      const alike = endorsed.filter(({ payload }) => payload.equals(answer.payload));
      if (alike.length >= needed) resolve(alike);
    });
    void Promise.allSettled(counted).then((outcomes) => {
      const failures = outcomes.flatMap((outcome) =>
        outcome.status === 'rejected' ? [outcome.reason as LedgerError] : [],
      );
      reject(shortfall(endorsed.length, failures, needed));
    });
  });
}

function shortfall(endorsed: number, failures: LedgerError[], needed: number): LedgerError {
  const refusals = failures.filter(({ kind }) => kind === 'refused');
  if (endorsed + refusals.length < needed) {
    return new LedgerError(
      'unavailable',
      `Fewer than ${needed} peers answered. ${failures[0]?.message ?? ''}`,
    );
  }
  // Peers that disagree are a block apart, which passes.
  return (
    (endorsed === 0 && refusals[0]) || new LedgerError('conflict', 'The peers have not seen the same blocks.')
  );
}

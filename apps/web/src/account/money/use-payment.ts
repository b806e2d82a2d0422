import type { Status, Subscription } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Renewal } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { queryClient } from '../../session/library/queries.ts';
import { reloadStatus, showStatus } from '../status-cache.ts';

/** Her months had changed since she last saw them, so nothing was paid. */
export const paidNothing = ({ monthsBought, repeated }: Subscription): boolean =>
  monthsBought === 0 && !repeated;

/** Pays for what she saw: nothing if the price has risen, or if another tab or device has paid since. */
export function usePayment(
  seen: Status,
  onPaid?: () => unknown,
): UseMutationResult<Subscription, Error, Renewal> {
  return useMutation({
    mutationFn: async ({ months, maxPrice }) =>
      (await keyring()).subscribe({ months, maxPrice, ifPaidThrough: seen.paidThrough }),
    onSuccess: async (paid) => {
      // Now, so that her signed request for access does not come just before her first fetch.
      void (await keyring()).prepareReading();
      await showStatus(paid);
      void queryClient.refetchQueries({
        type: 'active',
        predicate: ({ state }) => hasCode(state.error, 'NOT_SUBSCRIBED'),
      });
      await onPaid?.();
    },
    onError: reloadStatus,
  });
}

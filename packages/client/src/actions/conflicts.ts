import { hasCode } from '@rainforest/protocol/errors';

/**
 * For CONFLICT: what the attempt read has changed before it wrote. Sending the same request again would not help,
 * since a proof fits one balance only, so the whole attempt runs again.
 */
export async function retryConflicts<T>(attempt: () => Promise<T>, most = 5): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (attempts === most || !hasCode(error, 'CONFLICT')) throw error;
    }
  }
}

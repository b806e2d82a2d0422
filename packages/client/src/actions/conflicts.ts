import { hasCode } from '@rainforest/protocol/errors';

const MAX_ATTEMPTS = 5;

/** Runs an attempt that reads the ledger and then writes, and runs it again if the ledger moved in between. */
export async function retryConflicts<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (attempts === MAX_ATTEMPTS || !hasCode(error, 'CONFLICT')) throw error;
    }
  }
}

import { type Failure, RainforestError } from '@rainforest/protocol/errors';

/** An error that nobody expected goes to the log, and its text is withheld. */
export function failureOf(error: unknown, log: (event: string) => void): Failure {
  if (error instanceof RainforestError) return { code: error.code, message: error.message };
  log(String(error));
  return { code: 'INTERNAL', message: 'The steward failed. The cause is in its log.' };
}

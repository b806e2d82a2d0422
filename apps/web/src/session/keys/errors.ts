import { RainforestError, reportedError } from '@rainforest/protocol/errors';
import { type TransferHandler, transferHandlers } from 'comlink';

/** Comlink keeps only an error's name and message. Both sides call this, so that its code crosses too. */
export function carryErrorCodes(): void {
  const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;
  transferHandlers.set('throw', {
    ...thrown,
    serialize: ({ value }: { value: unknown }) => [
      value instanceof RainforestError
        ? { code: value.code, message: value.message }
        : { message: String(value) },
      [],
    ],
    deserialize({ code, message }: { code?: string; message: string }) {
      throw reportedError(code, message);
    },
  });
}

import { once } from 'node:events';
import type { Response } from 'express';
import { Room } from '../http/room.ts';

const MAX_UNSENT_BYTES = 256 * 2 ** 20;
const PIECE_BYTES = 256 * 1024;
const HEADERS = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' };

/** Sends answers at their readers' pace. If too much is unsent, the reader who has stalled for longest is cut off. */
export class AnswerSender {
  readonly #room = new Room(MAX_UNSENT_BYTES);

  async send(
    response: Response,
    { caller, signal }: { caller: string; signal: AbortSignal },
    size: number,
    parts: AsyncIterable<Buffer>,
  ): Promise<void> {
    const tenant = { caller, movedAt: 0, evict: () => response.destroy() };
    try {
      for await (const part of parts) {
        if (!response.headersSent) response.set({ ...HEADERS, 'Content-Length': size });
        tenant.movedAt = performance.now();
        this.#room.hold(tenant, part.length);
        for (let start = 0; start < part.length; start += PIECE_BYTES) {
          if (!response.write(part.subarray(start, start + PIECE_BYTES)))
            await once(response, 'drain', { signal });
          tenant.movedAt = performance.now();
        }
        this.#room.release(tenant);
      }
      response.end();
    } catch (error) {
      // A reader who turns away is no fault.
      if (!signal.aborted) throw error;
    } finally {
      this.#room.release(tenant);
    }
  }
}

// When the gateway exchanges her places with the library. As on the page, no request shows a turn of the page.
import type { Reading } from '@rainforest/client';

const SEND_EVERY_MS = 3 * 60_000;
/** KOReader reports when a book closes, and may also report every few pages. A report after this long a silence is the first kind. */
const SILENCE_MS = 60 * 60_000;
/** KOReader gives up on an answer after two seconds. */
const PATIENCE_MS = 1500;

export class SyncPace {
  readonly #reading: Pick<Reading, 'sync'>;
  readonly #timer = setInterval(() => void this.#send(), SEND_EVERY_MS).unref();
  #changes = 0;
  #sent = 0;
  #changedAt = -Infinity;
  #underWay: Promise<void> | undefined;

  constructor(reading: Pick<Reading, 'sync'>) {
    this.#reading = reading;
  }

  /** Before her places are shown. If the library is slow or away, those on this device serve. */
  async catchUp(): Promise<void> {
    await Promise.race([
      this.#exchange(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref()),
    ]);
  }

  noteChange(): void {
    const isAlone = Date.now() - this.#changedAt >= SILENCE_MS;
    this.#changedAt = Date.now();
    this.#changes++;
    if (isAlone) void this.#send();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#send();
  }

  async #send(): Promise<void> {
    await this.#underWay;
    if (this.#sent < this.#changes) await this.#exchange();
  }

  /** What fails to go rests in the profile, and goes with the next exchange. */
  #exchange(): Promise<void> {
    const changes = this.#changes;
    return (this.#underWay ??= this.#reading
      .sync()
      .then(
        () => void (this.#sent = changes),
        () => undefined,
      )
      .finally(() => (this.#underWay = undefined)));
  }
}

import { EventEmitter, on } from 'node:events';
import { RainforestError } from '@rainforest/protocol/errors';

const MAX_BACKLOG = 5000;

/** Hands each event to every subscriber. One who falls too far behind gets her backlog, and then an error. */
export class Feed<Event> {
  readonly #subscribers = new Set<(event: Event) => void>();

  get hasSubscribers(): boolean {
    return this.#subscribers.size > 0;
  }

  publish(event: Event): void {
    for (const deliver of this.#subscribers) deliver(event);
  }

  // Not a generator, whose `return` would wait for the next event.
  subscribe(): AsyncIterableIterator<Event, undefined> {
    const inbox = new EventEmitter();
    const events = on(inbox, 'event') as AsyncIterator<[Event], undefined>;
    let backlog = 0;
    const deliver = (event: Event): void => {
      if (++backlog <= MAX_BACKLOG) {
        inbox.emit('event', event);
        return;
      }
      this.#subscribers.delete(deliver);
      const message = `This subscription fell ${MAX_BACKLOG} events behind. Query what you missed, and subscribe again.`;
      inbox.emit('error', new RainforestError('TOO_LARGE', message));
    };
    this.#subscribers.add(deliver);
    return {
      [Symbol.asyncIterator]() {
        return this;
      },
      next: async () => {
        const result = await events.next();
        backlog--;
        return result.done ? result : { value: result.value[0] };
      },
      return: async () => {
        this.#subscribers.delete(deliver);
        await events.return?.();
        return { done: true, value: undefined };
      },
    };
  }
}

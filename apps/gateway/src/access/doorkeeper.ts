import { RainforestError } from '@rainforest/protocol/errors';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isSame } from './secrets.ts';

const WRONG_TRIES = 10;
const WINDOW_SECONDS = 600;

export class TooManyTries extends RainforestError {
  readonly seconds: number;

  constructor(seconds: number) {
    super('RATE_LIMITED', `Too many wrong passwords. Try again in ${Math.ceil(seconds / 60)} min.`);
    this.seconds = seconds;
  }
}

/** Checks an e-reader's password, and counts the wrong ones from each address. */
export class Doorkeeper {
  readonly #password: string;
  readonly #token: string | undefined;
  readonly #wrong = new RateLimiterMemory({ points: WRONG_TRIES, duration: WINDOW_SECONDS });

  /** The token is too long to guess, so it is taken even from an address that must wait. */
  constructor(password: string, token?: string) {
    this.#password = password;
    this.#token = token;
  }

  /** `asSent` is what the protocol makes of a password. A caller who gives none is only asking whether one is needed. */
  async admit(
    address: string,
    given: string | undefined,
    asSent = (secret: string) => secret,
  ): Promise<void> {
    if (given && this.#token !== undefined && isSame(given, asSent(this.#token))) return;
    if (given) {
      const isRight = isSame(given, asSent(this.#password));
      // One call both counts and reads, so guesses that come together gain nothing.
      const tally = await (isRight ? this.#wrong.get(address) : this.#wrong.penalty(address));
      const earlier = (tally?.consumedPoints ?? 0) - Number(!isRight);
      if (tally && earlier >= WRONG_TRIES) throw new TooManyTries(Math.ceil(tally.msBeforeNext / 1000));
      if (isRight) return;
    }
    throw new WrongPassword();
  }
}

export class WrongPassword extends RainforestError {
  constructor() {
    super('FORBIDDEN', 'Give the gateway’s password for e-readers, with any user name.');
  }
}

import type { IncomingMessage } from 'node:http';
import { RainforestError } from '@rainforest/protocol/errors';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings.ts';
import { RateLimited } from './failures.ts';

const DAY_SECONDS = 86_400;
/** The only write that needs no account, so this bounds what strangers can add to the ledger. */
const REGISTRATIONS = { perAddress: 500, inAll: 5000 };

type Matcher = (address: string, hop: number) => boolean;

/** Tells callers apart by address, and holds each to the limits on rate. */
export class Callers {
  readonly #requests: RateLimiterMemory | undefined;
  readonly #registrations = new RateLimiterMemory({
    points: REGISTRATIONS.perAddress,
    duration: DAY_SECONDS,
  });
  readonly #allRegistrations = new RateLimiterMemory({ points: REGISTRATIONS.inAll, duration: DAY_SECONDS });
  readonly #isTrusted: Matcher;
  readonly #isMonitor: Matcher;
  readonly #allowedOrigins: string[];
  readonly #innerPort: number | undefined;

  constructor({ rateLimit, trustedProxies = [], monitors = [], allowedOrigins = [], innerPort }: Settings) {
    this.#requests = rateLimit ? new RateLimiterMemory({ points: rateLimit, duration: 60 }) : undefined;
    this.#isTrusted = proxyaddr.compile(trustedProxies);
    this.#isMonitor = proxyaddr.compile(monitors);
    this.#allowedOrigins = allowedOrigins;
    this.#innerPort = innerPort;
  }

  /** Her IPv4 address or IPv6 network. Loopback counts like any other, since a proxy may add no header. */
  nameOf(request: IncomingMessage): string {
    // A proxy may pass on something that is no address, and a socket that has closed has none.
    const known = [proxyaddr(request, this.#isTrusted), request.socket.remoteAddress].find(
      (text) => text && ipaddr.isValid(text),
    );
    if (!known) return 'unknown';
    const address = ipaddr.process(known);
    // One household has all the addresses of a /64.
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
  }

  /** Counts one request, and refuses it if it is past her limit. */
  async count(request: IncomingMessage): Promise<void> {
    if (!this.#requests || (this.#innerPort && request.socket.localPort === this.#innerPort)) return;
    const name = this.nameOf(request);
    await spend(this.#requests, name, `One address may send ${this.#requests.points} requests a minute.`);
  }

  async countRegistration(request: IncomingMessage): Promise<void> {
    if (!this.#requests) return;
    const name = this.nameOf(request);
    await spend(
      this.#registrations,
      name,
      `One address may register ${REGISTRATIONS.perAddress} times a day.`,
    );
    await spend(
      this.#allRegistrations,
      'all',
      `The library takes ${REGISTRATIONS.inAll} registrations a day.`,
    );
  }

  mayReadMetrics(request: IncomingMessage): boolean {
    return this.#isMonitor(proxyaddr(request, this.#isTrusted), 0);
  }

  /** For WebSockets, to which browsers do not apply CORS. */
  checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (!origin || this.#allowedOrigins.includes(origin)) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw new RainforestError('FORBIDDEN', 'A page on another origin needs `serve --allow-origin`.');
  }
}

async function spend(limiter: RateLimiterMemory, name: string, rule: string): Promise<void> {
  try {
    await limiter.consume(name);
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    const wait = seconds > 120 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
    throw new RateLimited(`${rule} Try again in ${wait}.`, seconds);
  }
}

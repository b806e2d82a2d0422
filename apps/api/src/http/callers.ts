import type { IncomingMessage } from 'node:http';
import { RainforestError } from '@rainforest/client/errors';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings.ts';
import { RateLimited } from './failures.ts';

/** Tells callers apart by address, and holds each to the rate limit. */
export class Callers {
  readonly #limiter: RateLimiterMemory | undefined;
  readonly #isTrusted: (address: string, hop: number) => boolean;
  readonly #allowedOrigins: string[];

  constructor({ rateLimit, trustedProxies = [], allowedOrigins = [] }: Settings) {
    this.#limiter = rateLimit ? new RateLimiterMemory({ points: rateLimit, duration: 60 }) : undefined;
    this.#isTrusted = proxyaddr.compile(trustedProxies);
    this.#allowedOrigins = allowedOrigins;
  }

  /** Her IPv4 address or IPv6 network. Undefined for a program on this machine that comes through no proxy. */
  nameOf(request: IncomingMessage): string | undefined {
    const { headers, socket } = request;
    // A proxy may pass on something that is no address, and a socket that has closed has none.
    const known = [proxyaddr(request, this.#isTrusted), socket.remoteAddress].find(
      (text) => text && ipaddr.isValid(text),
    );
    if (!known) return 'unknown';
    const address = ipaddr.process(known);
    const isProxied = 'x-forwarded-for' in headers || 'forwarded' in headers || 'x-real-ip' in headers;
    if (address.range() === 'loopback' && !isProxied) return undefined;
    // One household has all the addresses of a /64.
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
  }

  /** Counts one request, and refuses it if it is past her limit. */
  async count(request: IncomingMessage): Promise<void> {
    const name = this.nameOf(request);
    if (!name || !this.#limiter) return;
    try {
      await this.#limiter.consume(name);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      const message = `One address may send ${this.#limiter.points} requests a minute. Try again in ${seconds} s.`;
      throw new RateLimited(message, seconds);
    }
  }

  /** For WebSockets, to which browsers do not apply CORS. */
  checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (!origin || this.#allowedOrigins.includes(origin)) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw new RainforestError('FORBIDDEN', 'A page on another origin needs `serve --allow-origin`.');
  }
}

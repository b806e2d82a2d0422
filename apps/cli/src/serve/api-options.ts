// The options of `api`, which `serve` takes too and passes on.
import { isIP } from 'node:net';
import { type Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../context.ts';

const DEFAULT_RATE_LIMIT = 6000;

export interface HttpOptions {
  port: number;
  host: string;
  rateLimit: number;
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: string[];
  allowOrigin?: string[];
  metricsFrom?: string[];
  stewardAt?: string;
}

export function addHttpOptions(command: Command): Command {
  return command
    .option('--host <ADDRESS>', 'where the page and the API listen', '127.0.0.1')
    .option('--tls-cert <FILE>', 'speak HTTPS, with this certificate and its chain in PEM')
    .option('--tls-key <FILE>', 'the key of that certificate')
    .option(
      '--rate-limit <N>',
      'requests a minute from one address, or 0 for no limits on rate',
      wholeNumber(0, 1_000_000_000),
      DEFAULT_RATE_LIMIT,
    )
    .option(
      '--trust-proxy <ADDRESS>',
      'believe the X-Forwarded-For of this address or network; repeatable',
      addNetwork,
    )
    .option('--allow-origin <ORIGIN>', 'let pages on this origin call the API; repeatable', addOrigin)
    .option(
      '--metrics-from <ADDRESS>',
      'let this address or network read /metrics on port N; repeatable',
      addNetwork,
    )
    .option(
      '--steward-at <URL>',
      'pass members’ messages to the `rainforest steward` at this address',
      origin,
    )
    .hook('preAction', () => {
      const { tlsCert, tlsKey } = command.opts<HttpOptions>();
      if (!tlsCert !== !tlsKey) command.error('--tls-cert and --tls-key go together');
    });
}

export function httpArguments(options: HttpOptions): string[] {
  const given = {
    port: options.port,
    host: options.host,
    'rate-limit': options.rateLimit,
    'tls-cert': options.tlsCert,
    'tls-key': options.tlsKey,
    'trust-proxy': options.trustProxy,
    'allow-origin': options.allowOrigin,
    'metrics-from': options.metricsFrom,
    'steward-at': options.stewardAt,
  };
  return Object.entries(given).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => `--${name}=${value}`),
  );
}

/** What to tell an operator whose page browsers will refuse to run. */
export function httpsWarning({ host, tlsCert, trustProxy }: HttpOptions): string | undefined {
  if (tlsCert || trustProxy || /^(127\.|::1$|localhost$)/.test(host)) return undefined;
  return 'Without HTTPS, browsers on other devices cannot use this library. Give --tls-cert and --tls-key, or put a proxy in front.';
}

function addOrigin(text: string, earlier: string[] = []): string[] {
  return [...earlier, origin(text)];
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:\/\/[^*/@]+\/$/.test(url.href)) return url.origin;
  throw new InvalidArgumentError('It must be one origin with no path, such as https://shop.example.org.');
}

function addNetwork(text: string, earlier: string[] = []): string[] {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  if (version && Number(bits) <= (version === 4 ? 32 : 128)) return [...earlier, text];
  throw new InvalidArgumentError('It must be an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8.');
}

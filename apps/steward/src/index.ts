// The steward: it starts each month when it is due, and records what a payment provider confirms.
import { mkdir } from 'node:fs/promises';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { encodeCandidate, STEWARD_PATH, stewardFingerprint } from '@rainforest/client/cards';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { blankRecords } from './card-book.ts';
import type { Surroundings } from './collector.ts';
import { failureOf } from './failure.ts';
import { keep } from './kept.ts';
import { listen } from './listener.ts';
import { Mailroom } from './mailroom.ts';
import { Office } from './office.ts';
import { Post } from './post.ts';
import { keepRounds } from './rounds.ts';

export interface StewardOptions {
  /** The library's address. */
  url: string;
  /** Holds its keys, and is made if absent. */
  folder: string;
  host: string;
  /** For members' messages, which the API forwards, and for the webhook. 0 takes any free port. */
  port: number;
  /** A mock on this machine, in place of Stripe. */
  stripeUrl?: URL;
  log: (event: string) => void;
}

export interface Steward {
  url: string;
  /** Of its keys, as the desk shows it. */
  fingerprint: string;
  close(): void;
}

/** Resolves once it listens. It waits for a library that does not answer, and to be appointed. */
export async function startSteward(options: StewardOptions): Promise<Steward> {
  const { folder, host, log } = options;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const post = await Post.open(folder, options.url, log);
  const book = await keep(join(folder, 'cards.json'), blankRecords());
  const mailroom = new Mailroom(log);
  let office: Office | undefined;

  async function findOffice(): Promise<Office | undefined> {
    const ledger = await post.appointment();
    if (!ledger) return (office = undefined);
    if (ledger === office?.ledger) return office;
    // Stripe's SDK is large, and many libraries take no cards.
    const providerFor: Surroundings['providerFor'] = async (keys) =>
      (await import('./stripe/stripe.ts')).stripeProvider(keys, ledger.libraryId, options.stripeUrl);
    return (office = new Office({ ledger, book, providerFor }, log));
  }

  async function requireOffice(): Promise<Office> {
    const found = office ?? (await findOffice());
    if (found) return found;
    throw notAppointed();
  }

  async function candidate(): Promise<Uint8Array> {
    // Keys that were dismissed a moment ago must not be offered.
    await findOffice();
    return encodeCandidate(post.keys);
  }

  async function answer(sealed: Uint8Array): Promise<Uint8Array> {
    return mailroom.answer(await requireOffice(), post.keys, sealed).catch(async (error: unknown) => {
      throw hasCode(error, 'DAMAGED') && !(await findOffice()) ? notAppointed() : error;
    });
  }

  const server = await listen(
    options,
    {
      [`GET ${STEWARD_PATH}`]: candidate,
      [`POST ${STEWARD_PATH}`]: answer,
      'POST /stripe': async (body, headers) => {
        await (await requireOffice()).till.takeDelivery(body, headers);
        return undefined;
      },
    },
    log,
  );
  const stopRounds = keepRounds(async () => {
    try {
      const found = await findOffice();
      await found?.round();
      return found?.failure ? failureOf(found.failure, log).message : undefined;
    } catch (error) {
      return failureOf(error, log).message;
    }
  }, log);

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    fingerprint: stewardFingerprint(post.keys),
    close() {
      stopRounds();
      server.close();
      server.closeAllConnections();
    },
  };
}

function notAppointed(): RainforestError {
  return new RainforestError(
    'UNAVAILABLE',
    'The steward that this server offers is not the one that the library has appointed. A librarian can appoint it at the desk.',
  );
}

import { randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';
import { readIfPresent, writeDurably } from './files.ts';
import { HIGHEST_PORT } from './ports.ts';
import { parseVersioned } from './versioned.ts';

export const NETWORK_FILE = 'network.json';
/** Of the whole folder. It rises with any format inside it, so that an older build starts nothing. */
export const FOLDER_FORMAT = 3;
export const FOUNDER = 'org1';
/** Of the migration to hybrid signatures. */
export const LAST_STEP = 5;

/** Also the channel's name. */
export const LibraryId = z.string().regex(/^library-[0-9a-f]{32}$/);
/** Also its MSP id. */
export const OrganisationName = z.string().regex(/^[a-z][a-z0-9]{0,31}$/);
export const Certificate = z.string().startsWith('-----BEGIN CERTIFICATE-----').max(16_384);
/** An organisation's host, and the port from which its nodes' are counted. */
export const Address = z.object({
  host: z.string().refine((host) => isIP(host) > 0 || z.hostname().safeParse(host).success),
  port: z.int().min(1).max(HIGHEST_PORT),
});
/** Another organisation, with the authority that signs its nodes' TLS certificates. */
export const Partner = z.object({ name: OrganisationName, address: Address, authority: Certificate });
/** A block that the ledger is known to hold, with its SHA-384. */
export const Anchor = z.object({ number: z.int().min(0), hash: z.string().regex(/^[0-9a-f]{96}$/) });

const Own = z.object({ name: OrganisationName, address: Address.optional() });
const NetworkFile = z.object({
  format: z.int().min(1).max(FOLDER_FORMAT),
  libraryId: LibraryId,
  /** The first is the one that runs from this folder. */
  organisations: z.tuple([Own], Partner),
  founded: z.boolean(),
  /** Absent while it is `store` in this folder. */
  store: z.string().optional(),
  /** From the invitation with which this organisation joined. */
  anchor: Anchor.optional(),
  /** How many steps this organisation has done, and whether the next one is half done or half undone. */
  migration: z
    .object({ done: z.int().min(0).max(LAST_STEP), begun: z.boolean() })
    .default({ done: 0, begun: false }),
});

export type Address = z.infer<typeof Address>;
export type Anchor = z.infer<typeof Anchor>;
export type Partner = z.infer<typeof Partner>;
/** What a library is, wherever it runs. All configuration is written from it. */
export type NetworkFile = z.infer<typeof NetworkFile>;

export const ownName = ({ organisations }: NetworkFile): string => organisations[0].name;

export function newNetworkFile({ classical = false } = {}): NetworkFile {
  // A channel's name must start with a letter.
  const libraryId = `library-${randomBytes(16).toString('hex')}`;
  return {
    format: FOLDER_FORMAT,
    libraryId,
    organisations: [{ name: FOUNDER }],
    founded: false,
    migration: { done: classical ? 0 : LAST_STEP, begun: false },
  };
}

export async function writeNetworkFile(folder: string, network: NetworkFile): Promise<void> {
  // A file that cannot be read back would keep the library from starting.
  const { error } = NetworkFile.safeParse(network);
  if (error)
    throw new RainforestError('BAD_INPUT', `The ${error.issues[0]?.path.at(-1)?.toString()} is not valid.`);
  await writeDurably(join(folder, NETWORK_FILE), `${JSON.stringify(network, null, 2)}\n`);
}

export function parseNetworkFile(text: string, path: string): NetworkFile {
  return parseVersioned(NetworkFile, FOLDER_FORMAT, text, {
    path,
    kind: "a Rainforest library's",
    code: 'DAMAGED',
  });
}

export async function readNetworkFile(folder: string): Promise<NetworkFile | undefined> {
  const path = join(folder, NETWORK_FILE);
  const text = await readIfPresent(path);
  return text === undefined ? undefined : parseNetworkFile(text, path);
}

export async function requireNetworkFile(folder: string): Promise<NetworkFile> {
  const network = await readNetworkFile(folder);
  if (network) return network;
  throw new RainforestError('NOT_FOUND', `${folder} is not a Rainforest library: it has no ${NETWORK_FILE}.`);
}

/** Reads the file afresh, since `serve` and the `network` verbs both write it. */
export async function updateNetworkFile(
  folder: string,
  change: (network: NetworkFile) => void,
): Promise<NetworkFile> {
  const network = await requireNetworkFile(folder);
  change(network);
  await writeNetworkFile(folder, network);
  return network;
}

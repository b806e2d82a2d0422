import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { RainforestError } from '@rainforest/client/errors';
import { readIfPresent, writeDurably } from './files.ts';

export const NETWORK_FILE = 'network.json';
const FORMAT = 1;

export interface Organisation {
  /** Also its MSP id. */
  name: string;
}

/** What a library is, wherever it runs. All configuration is written from it. */
export interface NetworkFile {
  /** The version of the whole data folder. */
  format: typeof FORMAT;
  /** Also the channel's name. */
  libraryId: string;
  /** The first is the one that runs from this folder. */
  organisations: [Organisation, ...Organisation[]];
  founded: boolean;
}

export function newNetworkFile(): NetworkFile {
  // A channel's name must start with a letter.
  const libraryId = `library-${randomBytes(16).toString('hex')}`;
  return { format: FORMAT, libraryId, organisations: [{ name: 'org1' }], founded: false };
}

export function writeNetworkFile(folder: string, network: NetworkFile): Promise<void> {
  return writeDurably(join(folder, NETWORK_FILE), `${JSON.stringify(network, null, 2)}\n`);
}

export async function readNetworkFile(folder: string): Promise<NetworkFile | undefined> {
  const path = join(folder, NETWORK_FILE);
  const text = await readIfPresent(path);
  if (text === undefined) return undefined;

  const value = parseObject(text);
  if (typeof value.format === 'number' && value.format > FORMAT) {
    throw new RainforestError(
      'BAD_INPUT',
      `${folder} has format ${value.format}, and this build reads format ${FORMAT}. Use a newer Rainforest.`,
    );
  }
  const valid =
    value.format === FORMAT &&
    matches(value.libraryId, /^library-[0-9a-f]{32}$/) &&
    typeof value.founded === 'boolean' &&
    Array.isArray(value.organisations) &&
    value.organisations.length > 0 &&
    value.organisations.every((entry: Partial<Organisation> | null) =>
      matches(entry?.name, /^[a-z][a-z0-9]*$/),
    );
  if (!valid) throw new RainforestError('DAMAGED', `${path} is damaged, or is not a Rainforest library's.`);
  return value as NetworkFile;
}

function parseObject(text: string): Partial<Record<keyof NetworkFile, unknown>> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

function matches(value: unknown, pattern: RegExp): boolean {
  return typeof value === 'string' && pattern.test(value);
}

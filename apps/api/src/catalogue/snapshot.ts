import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzip, gzip } from 'node:zlib';
import { type Change, RECORD_VERSION } from '@rainforest/catalogue';
import { ifMissing } from '@rainforest/protocol/if-missing';
import type { Settings } from '../settings.ts';
import type { Progress } from './change-log.ts';

export interface Snapshot extends Progress {
  books: Change[];
}

type Place = Pick<Settings, 'cacheDirectory' | 'libraryId'>;

const pathOf = ({ cacheDirectory }: Place): string => join(cacheDirectory, 'catalogue.snapshot');
const headerOf = ({ libraryId }: Place): Buffer =>
  Buffer.from(`rainforest-catalogue ${RECORD_VERSION} ${libraryId}\n`);

/** It is damaged too if it is of another library or a later build. gzip has a checksum. */
export async function readSnapshot(place: Place): Promise<Snapshot | 'missing' | 'outdated' | 'damaged'> {
  const header = headerOf(place);
  try {
    const file = await readFile(pathOf(place)).catch(ifMissing);
    if (!file) return 'missing';
    if (header.equals(file.subarray(0, header.length))) {
      return deserialize(await promisify(gunzip)(file.subarray(header.length))) as Snapshot;
    }
    const version = /^rainforest-catalogue (\d+) /.exec(file.toString('latin1', 0, 32))?.[1];
    return Number(version) < RECORD_VERSION ? 'outdated' : 'damaged';
  } catch {
    return 'damaged';
  }
}

export async function writeSnapshot(place: Place, snapshot: Snapshot): Promise<void> {
  const body = await promisify(gzip)(serialize(snapshot), { level: 1 });
  const path = pathOf(place);
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, [headerOf(place), body]);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

// Which history of a folder is meant. Where that is in doubt, the operator says.
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Secret } from '../encryption.ts';
import type { Source } from '../source.ts';
import { historiesAmong, isFile } from './format.ts';
import { HistoryReader } from './history-reader.ts';

interface Found {
  path: string;
  library: string;
  /** Absent if this passphrase or key does not open it. */
  reader?: HistoryReader;
  failure?: unknown;
}

/** `folder` is what `--backup-to` named, or one history in it. */
export async function openBackupFolder(folder: string, secret: Secret, at?: Date): Promise<Source> {
  const found = await historiesIn(folder, askingOnce(secret));
  const latest = found.at(-1);
  if (!latest) {
    throw new RainforestError(
      'NOT_FOUND',
      `${folder} holds no continuous backup, or none whose first copy was finished. To restore a single file, name that file.`,
    );
  }
  const opened = found.filter(({ reader }) => reader);
  const hadBegun = ({ reader }: Found): boolean => !at || new Date(reader?.last.beganAt ?? 0) <= at;
  const chosen = opened.findLast(hadBegun) ?? opened[0];
  if (!chosen?.reader) throw latest.failure;

  const { beganAt } = chosen.reader.last;
  const isRival = (other: Found): boolean => {
    if (other.library !== chosen.library) return other.reader !== undefined;
    if (found.indexOf(other) > found.indexOf(chosen)) return !other.reader;
    return other !== chosen && (other.reader?.last.madeAt ?? '') > beganAt;
  };
  if (!found.some(isRival)) {
    const passedOver = found
      .filter((other) => other !== chosen && other.library === chosen.library)
      .map(describe);
    return { ...(await chosen.reader.source(at)), passedOver };
  }
  throw new RainforestError(
    'CONFLICT',
    `${folder} holds backups of several libraries, or of several copies of one. Name the one to restore: ${found.map(describe).join('; ')}.`,
  );
}

async function historiesIn(folder: string, secret: Secret): Promise<Found[]> {
  const names = await readdir(folder);
  const places = names.some(isFile)
    ? [{ path: folder, library: basename(folder) }]
    : historiesAmong(names).map(({ name, library }) => ({ path: join(folder, name), library }));
  const found: Found[] = [];
  for (const place of places) {
    try {
      const reader = await HistoryReader.open(place.path, secret);
      if (reader) found.push({ ...place, reader });
    } catch (failure) {
      found.push({ ...place, failure });
    }
  }
  return found;
}

function askingOnce(secret: Secret): Secret {
  if ('privateKey' in secret) return secret;
  let answer: Promise<string> | undefined;
  return { askPassphrase: () => (answer ??= secret.askPassphrase()) };
}

const describe = ({ path, reader }: Found): string =>
  reader
    ? `${path} (from ${reader.last.beganAt} to ${reader.last.madeAt})`
    : `${path} (which this passphrase or key does not open)`;

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Server } from '@rainforest/client/keyless';
import { writeDurably } from '@rainforest/infra';
import { RainforestError } from '@rainforest/protocol/errors';

const countLines = (text: string): number => text.split('\n').length - 1;

/** Saves a library's checkpoints. It never replaces a copy by one that has lost or changed any of them. */
export async function witness(url: string, out: string): Promise<{ checkpoints: number; added: number }> {
  const server = new Server(url);
  const served = new TextDecoder().decode(await server.request('/checkpoints', {}));
  if (!served.startsWith('{"format":') || !served.endsWith('}\n')) {
    throw new RainforestError('UNAVAILABLE', `The server at ${server.url.origin} sent no checkpoints.`);
  }
  const kept = existsSync(out) ? await readFile(out, 'utf8') : '';
  if (!served.startsWith(kept)) {
    const lines = served.split('\n');
    const number = kept.split('\n').findIndex((line, index) => line !== lines[index]) + 1;
    throw new RainforestError(
      'CONFLICT',
      `The library no longer has checkpoint ${number} of ${out}, which is left as it was. ` +
        'This is another library, or it was restored from a backup, or its history was changed.',
    );
  }
  await writeDurably(out, served);
  return { checkpoints: countLines(served), added: countLines(served) - countLines(kept) };
}

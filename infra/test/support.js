import { randomInt } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startNetwork } from '../src/index.ts';
import { Layout } from '../src/layout.ts';
import { requireFreePorts } from '../src/ports.ts';

export const programs = {
  fabric: join(import.meta.dirname, '../dist/rainforest-fabric'),
  chaincode: join(import.meta.dirname, '../../chaincode/dist/rainforest-chaincode'),
};

export async function freePort() {
  for (;;) {
    const port = 21000 + 10 * randomInt(96);
    try {
      await requireFreePorts('127.0.0.1', new Layout('', { port, nodeHost: '127.0.0.1' }));
      return port;
    } catch (error) {
      if (error.code !== 'CONFLICT') throw error;
    }
  }
}

/** A scratch folder, a free port, and a `start` whose networks stop when the test ends. */
export async function site(t) {
  const folder = await mkdtemp(join(tmpdir(), 'rainforest-'));
  const place = { data: join(folder, 'library'), port: await freePort() };
  const networks = [];
  t.after(async () => {
    for (const network of networks) await network.stop();
    await rm(folder, { recursive: true });
  });
  async function start(options) {
    networks.push(await startNetwork({ ...place, programs, ...options }));
    return networks.at(-1);
  }
  return { folder, ...place, start };
}

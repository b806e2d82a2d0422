// The baseline: a network with a library's binaries, settings and client, whose chaincode does one blind write.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { FabricLedger } from '@rainforest/api/testing';
import { readConnection } from '@rainforest/infra';
import {
  Administrator,
  claimFolder,
  configureNodes,
  ensureChannel,
  Layout,
  LOOPBACK,
  newNetworkFile,
  ownName,
  startNodes,
  Supervisor,
} from '@rainforest/infra/testing';
import { reservePorts } from '../../e2e/support/ports.js';
import { scratchPath } from '../../e2e/support/scratch.js';
import type { NodeKind } from '../support/library.ts';
import type { Call } from './load.ts';

const ROOT = join(import.meta.dirname, '../..');
const CHAINCODE = 'library';

/** `use` gets a maker of writes, each of 100 bytes to a new key. */
export async function withPlainNetwork<Result>(
  nodes: NodeKind,
  use: (write: () => Call) => Promise<Result>,
): Promise<Result> {
  const programs = { fabric: join(ROOT, 'infra/dist/rainforest-fabric'), chaincode: scratchPath('plain') };
  execFileSync('go', ['build', '-trimpath', '-o', programs.chaincode, './bench/plain'], {
    cwd: join(ROOT, 'chaincode'),
  });
  const layout = new Layout(scratchPath('plain-data'), { port: await reservePorts(), nodeHost: LOOPBACK });
  const { network, processes, release } = await claimFolder(
    layout.root,
    programs.fabric,
    newNetworkFile({ classical: nodes === 'classical' }),
  );
  const supervisor = new Supervisor(layout, processes, console.error);
  let ledger: FabricLedger | undefined;
  try {
    await ensureChannel(layout, network, (...args) => processes.run({ program: programs.fabric, args }));
    const { enclave } = await configureNodes(layout, network, undefined);
    await startNodes(layout, ownName(network), programs, supervisor);
    const admin = new Administrator(layout, network, { processes, program: programs.fabric });
    await admin.channel.join();
    await admin.define(CHAINCODE, '1', enclave.packageId);
    ledger = new FabricLedger(await readConnection(layout.connection));
    return await use(blindWrite.bind(undefined, ledger));
  } finally {
    ledger?.close();
    await supervisor.stop().finally(release);
  }
}

function blindWrite(ledger: FabricLedger): Call {
  const hex = (size: number): Buffer => Buffer.from(randomBytes(size).toString('hex'));
  const [key, value] = [hex(16), hex(50)];
  return {
    send: () => ledger.submit({ chaincode: CHAINCODE, name: 'put', args: [key, value] }),
    async check() {
      assert.ok(value.equals(await ledger.evaluate({ chaincode: CHAINCODE, name: 'get', args: [key] })));
    },
  };
}

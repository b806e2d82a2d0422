import { createHash } from 'node:crypto';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder, writeConfig } from './files.ts';
import type { Chaincode, Layout } from './layout.ts';

export const SERVICE_BUILDER = 'service';

/** A chaincode that listens, and that the peer dials. */
export interface ChaincodeService {
  packageId: string;
  address: string;
}

/**
 * Installs a chaincode's package on a stopped peer, with what an external builder would have made of it: the way
 * to reach the service. The peer keeps a builder's output for good, so it is written here, at each start, with
 * today's address, and no builder ever runs.
 */
export async function installService(
  layout: Layout,
  organisation: string,
  name: Chaincode,
): Promise<ChaincodeService> {
  const source = layout.path('channel', `${name}.tar.gz`);
  const hash = sha256Hex(await readFile(source));
  const packages = layout.path('ledger', 'peer', 'lifecycle', 'chaincodes');
  await makePrivateFolder(packages);
  await copyFile(source, join(packages, `${name}.${hash}.tar.gz`));

  const address = layout.address(name);
  const { key, certificate, authority } = layout.tls(organisation, 'peer');
  const build = layout.path('ledger', 'peer', 'externalbuilder', 'builds', `${name}-${hash}`);
  await writeConfig(join(build, 'build-info.json'), { builder_name: SERVICE_BUILDER });
  await writeConfig(join(build, 'release', 'chaincode', 'server', 'connection.json'), {
    address,
    tls_required: true,
    client_auth_required: true,
    root_cert: await readFile(authority, 'utf8'),
    client_cert: await readFile(certificate, 'utf8'),
    client_key: await readFile(key, 'utf8'),
  });
  return { packageId: `${name}:${hash}`, address };
}

export function sha256Hex(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}

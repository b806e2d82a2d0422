import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { LibraryId } from './network-file.ts';
import { parseVersioned } from './versioned.ts';

const Endpoint = z.object({ address: z.string(), serverName: z.string(), caCertificate: z.string() });

const Connection = z.object({
  /** 2 with `mlDsaSeed`, which an older build would ignore. */
  format: z.literal([1, 2]),
  channel: LibraryId,
  mspId: z.string(),
  certificate: z.string(),
  privateKey: z.string(),
  mlDsaSeed: z.base64().length(44).optional(),
  sites: z.array(z.object({ peer: Endpoint, orderer: Endpoint })).min(1),
});

/** What an API needs to reach the network, under its organisation's identity for APIs. */
export type Connection = z.infer<typeof Connection>;

export async function readConnection(path: string): Promise<Connection> {
  return parseVersioned(Connection, 2, await readFile(path, 'utf8'), {
    path,
    kind: 'a library’s connection.json',
    code: 'BAD_INPUT',
  });
}

import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Folder, type Programs } from './layout.ts';
import { ownName, requireNetworkFile } from './network-file.ts';
import { Processes } from './processes.ts';

const LIFETIME_DAYS = 3650;
const RENEW_WITHIN_MS = 365 * 24 * 3_600_000;

async function expiryOf(folder: Folder, organisation: string): Promise<Date> {
  return new Date(new X509Certificate(await readFile(folder.tls(organisation, 'peer').certificate)).validTo);
}

/** Signs all of the organisation's certificates again, and returns when they now expire. Nodes read them as they start. */
export async function renewCertificates(data: string, { fabric }: Programs): Promise<Date> {
  const folder = new Folder(resolve(data));
  const organisation = ownName(await requireNetworkFile(folder.root));
  const args = ['renew', folder.path('channel', organisation), organisation, String(LIFETIME_DAYS)];
  await new Processes().run({ program: fabric, args });
  return expiryOf(folder, organisation);
}

export async function renewIfDue(folder: Folder, organisation: string, programs: Programs): Promise<void> {
  if ((await expiryOf(folder, organisation)).getTime() < Date.now() + RENEW_WITHIN_MS)
    await renewCertificates(folder.root, programs);
}

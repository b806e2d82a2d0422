import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { Folder, type Identity, type Programs, TLS_NAMES } from './layout.ts';
import { ownName, requireNetworkFile } from './network-file.ts';
import { CommandError, Processes } from './processes.ts';

const LIFETIME_DAYS = 3650;
const RENEW_WITHIN_MS = 365 * 24 * 3_600_000;

/** A certified identity's certificate has the authority's ML-DSA signature. A hybrid one also has an ML-DSA key. */
export type CertificateKind = 'classical' | 'certified' | 'hybrid';
/** Which of an organisation's identities are accepted. `mixed` is any kind, and `certified` includes hybrid. */
export type Trust = CertificateKind | 'mixed';

/** Refuses a key or certificate that is malformed, or does not fit the others. */
export async function checkIdentities(
  folder: Folder,
  organisation: string,
  { fabric }: Programs,
): Promise<Record<Identity, CertificateKind>> {
  const args = ['check', folder.path('channel', organisation), organisation];
  try {
    return JSON.parse(await new Processes().run({ program: fabric, args })) as Record<
      Identity,
      CertificateKind
    >;
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw new RainforestError(
      'DAMAGED',
      `${error.message.replace(/^check: /, '')}. Restore it from a backup.`,
    );
  }
}

/** The earliest, since a renewal that was cut short leaves some as they were. */
export async function expiryOf(folder: Folder, organisation: string): Promise<Date> {
  const paths = (Object.keys(TLS_NAMES) as Identity[]).flatMap((identity) => [
    folder.identity(organisation, identity, 'tls', `${TLS_NAMES[identity]}.crt`),
    folder.signingCertificate(organisation, identity),
  ]);
  const certificates = await Promise.all(
    paths.map(async (path) => new X509Certificate(await readFile(path))),
  );
  return new Date(Math.min(...certificates.map(({ validTo }) => Date.parse(validTo))));
}

/** Signs all of the organisation's certificates again, and returns when they now expire. */
export async function renewCertificates(data: string, programs: Programs): Promise<Date> {
  const folder = new Folder(resolve(data));
  const organisation = ownName(await requireNetworkFile(folder.root));
  await checkIdentities(folder, organisation, programs);
  const args = ['renew', folder.path('channel', organisation), organisation, String(LIFETIME_DAYS)];
  await new Processes().run({ program: programs.fabric, args });
  return expiryOf(folder, organisation);
}

export async function renewIfDue(folder: Folder, organisation: string, programs: Programs): Promise<void> {
  if ((await expiryOf(folder, organisation)).getTime() < Date.now() + RENEW_WITHIN_MS)
    await renewCertificates(folder.root, programs);
}

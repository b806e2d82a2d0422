// Keeps the certificates of a library that never restarts from running out.
import { X509Certificate } from 'node:crypto';
import { certificateKey, type Store } from '@rainforest/store';
import { expiryOf, renewIfDue } from './certificates.ts';
import { type Connection, readConnection } from './connection.ts';
import type { Layout, Programs } from './layout.ts';
import { ownName, requireNetworkFile } from './network-file.ts';
import { configureNodes } from './nodes.ts';
import { storeOf } from './store-location.ts';
import type { Service } from './supervisor.ts';

export const RENEWAL_LOOK_MS = 3_600_000;

interface Running {
  layout: Layout;
  programs: Programs;
  nodes: Service[];
  setupCode: string | undefined;
  log: (step: string) => void;
}

/** Also takes up what `network renew` has signed. Returns what ends it. */
export async function keepRenewing({
  layout,
  programs,
  nodes,
  setupCode,
  log,
}: Running): Promise<() => Promise<void>> {
  const organisation = ownName(await requireNetworkFile(layout.root));
  let inUse = await expiryOf(layout, organisation);

  async function look(): Promise<void> {
    const network = await requireNetworkFile(layout.root);
    // A step of the migration writes certificates too.
    if (network.migration.begun) return;
    await renewIfDue(layout, organisation, programs);
    const expiry = await expiryOf(layout, organisation);
    if (expiry.getTime() !== inUse.getTime()) {
      // The API follows its connection file, and the nodes read their certificates only as they start.
      await configureNodes(layout, network, network.founded ? undefined : setupCode);
      for (const node of nodes) await node.restart();
      inUse = expiry;
      log('Starting the nodes again, with renewed certificates');
    }
    await publishCertificate(await readConnection(layout.connection), await storeOf(layout, network));
  }

  let looked = Promise.resolve();
  const timer = setInterval(() => {
    looked = looked.then(look).catch((error: unknown) => {
      log(`Could not see to the certificates (${String(error)}). Trying again in an hour`);
    });
  }, RENEWAL_LOOK_MS).unref();
  return () => {
    clearInterval(timer);
    return looked;
  };
}

/** A further copy of the API has its own connection file, which nothing rewrites. */
async function publishCertificate({ mspId, certificate }: Connection, store: Store): Promise<void> {
  if ((await store.get(certificateKey(mspId)))?.contents.toString() !== certificate)
    await store.put(certificateKey(mspId), [Buffer.from(certificate)]);
}

/** The connection with the store's certificate, if that is its own, renewed. */
export async function withRenewedCertificate(connection: Connection, store: Store): Promise<Connection> {
  const certificate = (await store.get(certificateKey(connection.mspId)))?.contents.toString();
  return certificate && isRenewalOf(connection.certificate, certificate)
    ? { ...connection, certificate }
    : connection;
}

function isRenewalOf(ownText: string, foundText: string): boolean {
  try {
    const [own, found] = [new X509Certificate(ownText), new X509Certificate(foundText)];
    const isSame =
      found.subject === own.subject && found.issuer === own.issuer && found.publicKey.equals(own.publicKey);
    return isSame && Date.parse(found.validTo) > Date.parse(own.validTo);
  } catch {
    return false;
  }
}

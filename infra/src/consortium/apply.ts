import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { isStoreOf, openStore } from '@rainforest/store';
import { ensureChannel } from '../channel.ts';
import { claimFolder } from '../data-folder.ts';
import { Layout, LOOPBACK, type Programs } from '../layout.ts';
import {
  type Address,
  FOLDER_FORMAT,
  LAST_STEP,
  type NetworkFile,
  OrganisationName,
  ownName,
  updateNetworkFile,
} from '../network-file.ts';
import { configureNodes } from '../nodes.ts';
import type { Application, Invitation } from './papers.ts';

export interface Applicant {
  data: string;
  name: string;
  address: Address;
  /** In place of the invitation's, where this machine knows the store by another name. */
  store?: string;
}

/** Makes an organisation's keys in a new folder. Repeated with a newer invitation, it keeps them. */
export async function apply(
  invitation: Invitation,
  { data, name, address, store: given }: Applicant,
  programs: Programs,
): Promise<Application> {
  const { libraryId, governors } = invitation;
  checkName(name, invitation);
  const store = await sharedStore(given ?? invitation.store, libraryId);
  const wanted: NetworkFile = {
    format: FOLDER_FORMAT,
    libraryId,
    organisations: [{ name, address }, ...invitation.organisations],
    founded: false,
    store,
    anchor: invitation.anchor,
    migration: { done: invitation.hybrid ? LAST_STEP : 0, begun: false },
  };
  const layout = new Layout(resolve(data), { port: address.port, nodeHost: LOOPBACK });
  const { network: found, processes, release } = await claimFolder(layout.root, programs.fabric, wanted);
  try {
    if (found.libraryId !== libraryId || ownName(found) !== name) {
      throw new RainforestError(
        'CONFLICT',
        `${layout.root} holds another library or organisation. Choose a new folder with --data.`,
      );
    }
    if (found.migration.done !== wanted.migration.done) {
      throw new RainforestError(
        'CONFLICT',
        `The keys in ${layout.root} are not ${invitation.hybrid ? 'hybrid' : 'classical'}, as the library's now are. Choose a new folder with --data.`,
      );
    }
    const network = await updateNetworkFile(layout.root, (file) =>
      Object.assign(file, wanted, { founded: file.founded }),
    );
    await ensureChannel(layout, network, (...args) => processes.run({ program: programs.fabric, args }));
    await configureNodes(layout, network, undefined);
    const { authority, certificate } = layout.tls(name, 'orderer');
    const signer = invitation.hybrid ? 'hybridca' : 'ca';
    return {
      format: 1,
      libraryId,
      organisation: { name, address, authority: await readFile(authority, 'utf8') },
      signingAuthority: await readFile(
        layout.path('channel', name, signer, `${signer}.${name}-cert.pem`),
        'utf8',
      ),
      ordererCertificate: await readFile(certificate, 'utf8'),
      credentials: await processes.run({
        program: programs.chaincode,
        args: ['apply', layout.path('config', 'enclave.json'), ...governors],
      }),
      knows: invitation.organisations.map((known) => known.name),
    };
  } finally {
    await release();
  }
}

function checkName(name: string, { organisations }: Invitation): void {
  if (!OrganisationName.safeParse(name).success) {
    throw new RainforestError(
      'BAD_INPUT',
      'An organisation’s name is up to 32 lower-case letters and digits, and starts with a letter.',
    );
  }
  if (organisations.some((known) => known.name === name)) {
    throw new RainforestError('CONFLICT', `The library already has an organisation "${name}".`);
  }
}

async function sharedStore(location: string, libraryId: string): Promise<string> {
  const store = await openStore(location);
  if (await isStoreOf(store, libraryId)) return store.location;
  throw new RainforestError(
    'BAD_INPUT',
    `The library's store is not at ${store.location}. Every organisation needs the same one: move it to S3 with \`serve --store\`, or name it here with --store.`,
  );
}

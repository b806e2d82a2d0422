import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import { answers, publishAddresses } from '../addresses.ts';
import type { Administrator } from '../administrator.ts';
import { type ChannelClient, majorityOf } from '../channel-client.ts';
import { writeProfile } from '../channel.ts';
import { writeConfig, writeConfigText } from '../files.ts';
import { readGovernor, signAdmission } from '../governor.ts';
import { joinAddress, type Layout, type Programs } from '../layout.ts';
import { FOUNDER, type NetworkFile, type Partner, updateNetworkFile } from '../network-file.ts';
import { checkApplicantKeys } from './applicant-keys.ts';
import type { Application } from './papers.ts';
import { administer } from './running.ts';

export interface Admission {
  admitted: boolean;
  /** Who else may sign. Of them, enough for a majority must, and the holder of the governor's key. */
  awaiting: string[];
  /** With this organisation's signature, for passing on. */
  application: Application;
}

/** Records a newcomer's address and consents to it. The consent that completes a majority lets it in. */
export async function admit(data: string, application: Application, programs: Programs): Promise<Admission> {
  const { layout, network, admin } = await administer(resolve(data), programs);
  const { channel } = admin;
  const { organisation } = application;
  const work = await mkdtemp(layout.path('config', 'admission-'));
  try {
    const [block, update] = [join(work, 'config.block'), join(work, 'update.tx')];
    const { trusts } = await channel.tool.persist('read the channel’s configuration', () =>
      channel.fetch('config', block),
    );
    const members = Object.keys(trusts);
    await checkApplication(application, network, members);
    await checkApplicantKeys(channel, application, work);
    await remember(layout, organisation);
    if (members.includes(organisation.name)) return { admitted: true, awaiting: [], application };

    const hasSecret = await sendSecret(layout, admin, application);
    await writeApplicant(work, application);
    await writeFile(update, Buffer.from(application.update ?? '', 'base64'));
    const signers = await sign(channel, block, work, update);
    const awaiting = members.filter((member) => !signers.includes(member));
    const admitted = hasSecret && members.length - awaiting.length >= majorityOf(members);
    const signed = { ...application, update: await readFile(update, 'base64') };
    if (admitted) await channel.update(update);
    return { admitted, awaiting: admitted ? [] : awaiting, application: signed };
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

async function checkApplication(
  { libraryId, organisation, knows }: Application,
  network: NetworkFile,
  members: string[],
): Promise<void> {
  const { name, address, authority } = organisation;
  const [own, ...partners] = network.organisations;
  if (libraryId !== network.libraryId)
    throw new RainforestError('WRONG_LIBRARY', 'The application is for another library.');
  if (name === own.name || name === FOUNDER)
    throw new RainforestError('CONFLICT', `The library already has an organisation "${name}".`);
  if (members.includes(name)) {
    if (partners.every((partner) => partner.name !== name || partner.authority === authority)) return;
    throw new RainforestError('CONFLICT', `The library already has another organisation "${name}".`);
  }
  const unknown = members.filter((member) => !knows.includes(member));
  if (unknown.length > 0) {
    throw new RainforestError(
      'CONFLICT',
      `${name} applied with an invitation that lacks ${unknown.join(', ')}. It must apply again with a new one.`,
    );
  }
  // From its admission on, the majority may need it.
  if (!(await answers(organisation, 'orderer')) || !(await answers(organisation, 'peer'))) {
    throw new RainforestError(
      'UNAVAILABLE',
      `The nodes of ${name} do not answer after ${joinAddress(address.host, address.port)}. It must run \`rainforest serve\` before it is admitted.`,
    );
  }
}

async function remember(layout: Layout, newcomer: Partner): Promise<void> {
  const network = await updateNetworkFile(layout.root, (file) => {
    const [own, ...partners] = file.organisations;
    file.organisations = [own, ...partners.filter(({ name }) => name !== newcomer.name), newcomer];
  });
  await publishAddresses(layout, network);
}

/** Returns whether the master secret is waiting in the registry. Only the governor can put it there. */
async function sendSecret(
  layout: Layout,
  admin: Administrator,
  { libraryId, credentials }: Application,
): Promise<boolean> {
  if (!existsSync(layout.governorKey)) return (await admin.query('ercc', 'getTransfer', credentials)) !== '';
  const admission = await signAdmission(await readGovernor(layout.governorKey, libraryId), credentials);
  await admin.invoke(
    'ercc',
    'postTransfer',
    await admin.query('library', '__sendSecret', credentials, admission),
  );
  return true;
}

/** Returns all who have signed the update now. */
async function sign(
  { tool, organisation }: ChannelClient,
  block: string,
  work: string,
  update: string,
): Promise<string[]> {
  const signers = JSON.parse(await tool.run('propose', block, work, update, organisation)) as string[];
  await tool.run('peer', 'channel', 'signconfigtx', '-f', update);
  return [...signers, organisation];
}

/** Lays its certificates out as Fabric's tools expect an organisation's. */
async function writeApplicant(
  work: string,
  { organisation: { name, authority }, signingAuthority, ordererCertificate }: Application,
): Promise<void> {
  const Certificate = 'cacerts/ca.pem';
  const roles = ['Client', 'Peer', 'Admin', 'Orderer'].map((role): [string, object] => [
    `${role}OUIdentifier`,
    { Certificate, OrganizationalUnitIdentifier: role.toLowerCase() },
  ]);
  await Promise.all([
    writeProfile(work, name),
    writeConfigText(join(work, name, 'msp', Certificate), signingAuthority),
    writeConfigText(join(work, name, 'msp', 'tlscacerts', 'tlsca.pem'), authority),
    writeConfig(join(work, name, 'msp', 'config.yaml'), {
      NodeOUs: { Enable: true, ...Object.fromEntries(roles) },
    }),
    writeConfigText(join(work, name, 'orderer', 'tls', 'server.crt'), ordererCertificate),
  ]);
}

import { resolve } from 'node:path';
import { type CertificateKind, checkIdentities, type Trust } from '../certificates.ts';
import { administer } from '../consortium/running.ts';
import type { Identity, Programs } from '../layout.ts';
import { ownName } from '../network-file.ts';
import { FIRST_SIGNING_STEP, laggards } from './steps.ts';

export interface MigrationStatus {
  organisation: string;
  /** How many steps it has done. */
  step: number;
  /** Whether the next one is half done. */
  unfinished: boolean;
  identities: Record<Identity, CertificateKind>;
  /** Which of each member's identities the channel accepts. */
  trusts: Record<string, Trust>;
  /** The members for which its next step waits. */
  awaiting: string[];
}

export async function migrationStatus(data: string, programs: Programs): Promise<MigrationStatus> {
  const { layout, network, admin } = await administer(resolve(data), programs);
  const organisation = ownName(network);
  const { done, begun } = network.migration;
  const identities = await checkIdentities(layout, organisation, programs);
  const trusts = await admin.channel.trusts();
  const awaiting = done + 1 === FIRST_SIGNING_STEP ? laggards(trusts) : [];
  return { organisation, step: done, unfinished: begun, identities, trusts, awaiting };
}

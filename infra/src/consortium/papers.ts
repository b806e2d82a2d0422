// The two files that pass between organisations. Neither holds a secret.
import { readFile, stat } from 'node:fs/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { z } from 'zod';
import { writeDurably } from '../files.ts';
import { Anchor, Certificate, LibraryId, OrganisationName, Partner } from '../network-file.ts';
import { sha256Hex } from '../services.ts';
import { parseVersioned } from '../versioned.ts';

const FORMAT = 1;
const MAX_BYTES = 2 ** 20;

const Invitation = z.object({
  format: z.literal(FORMAT),
  libraryId: LibraryId,
  organisations: z.array(Partner).min(1).max(32),
  governors: z.array(z.base64().max(4096)).min(1).max(16),
  store: z.string(),
  anchor: Anchor.optional(),
  /** Whether the newcomer's nodes must be hybrid. */
  hybrid: z.literal(true).optional(),
});

const Application = z.object({
  format: z.literal(FORMAT),
  libraryId: LibraryId,
  organisation: Partner,
  signingAuthority: Certificate,
  ordererCertificate: Certificate,
  /** Its enclave's. */
  credentials: z.base64().max(65_536),
  /** The organisations whose addresses it has. */
  knows: z.array(OrganisationName),
  /** The change of the channel, with the signatures that it has gathered. */
  update: z.base64().optional(),
});

export type Invitation = z.infer<typeof Invitation>;
export type Application = z.infer<typeof Application>;

async function read<Paper>(schema: z.ZodType<Paper>, path: string, kind: string): Promise<Paper> {
  if ((await stat(path)).size > MAX_BYTES)
    throw new RainforestError('TOO_LARGE', `${path} is too large to be ${kind}.`);
  return parseVersioned(schema, FORMAT, await readFile(path, 'utf8'), { path, kind, code: 'BAD_INPUT' });
}

export const readInvitation = (path: string): Promise<Invitation> => read(Invitation, path, 'an invitation');
export const readApplication = (path: string): Promise<Application> =>
  read(Application, path, 'an application');

export function writePaper(path: string, paper: Invitation | Application): Promise<void> {
  return writeDurably(path, `${JSON.stringify(paper, null, 2)}\n`);
}

/** For two operators to compare. It leaves out the signatures that an application gathers. */
export function fingerprintOf(paper: Invitation | Application): string {
  const canonical =
    'governors' in paper ? Invitation.parse(paper) : Application.parse({ ...paper, update: undefined });
  return sha256Hex(JSON.stringify(canonical));
}

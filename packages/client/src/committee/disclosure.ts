// A disclosure shows the members what the enclave may not see: an amount, or a file.
import { create, fromBinary, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { type Bytes, fields, randomBytes, sameBytes, uint32 } from '@rainforest/protocol/bytes';
import { actions, present } from '@rainforest/protocol/channel';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import {
  type Disclosed,
  DisclosedSchema,
  type Disclosure,
  DisclosureSchema,
} from '@rainforest/protocol/messages';
import { openParcel, sealParcel } from '@rainforest/protocol/stored';
import { KEY_SIZE, unwrap, wrap } from '@rainforest/protocol/symmetric';
import { type Holder, type KeyHistory, openWithAny } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import type { Attachments } from './attachments.ts';
import { MAX_SIGNED_FILE_SIZE } from './limits.ts';

const PART_SIZE = 4 * 2 ** 20;

export type OpenDisclosure = Disclosed & { key: Uint8Array };

const labelFor = ({ enclave: { libraryId } }: Holder) => ({ libraryId, purpose: 'disclosure' }) as const;
const contextOf = (proposalId: Uint8Array): Bytes => fields('rainforest-disclosure-v1', proposalId);
const partContext = (index: number): Bytes => fields('rainforest-disclosed-file-v1', uint32(index));

type Contents = (
  key: Uint8Array,
) => MessageInitShape<typeof DisclosedSchema> | Promise<MessageInitShape<typeof DisclosedSchema>>;

/** A member whose account is closed gets no key. */
export async function disclose(
  actor: Actor,
  { proposalId, accounts }: { proposalId: Uint8Array; accounts: string[] },
  contents: Contents,
): Promise<Disclosure> {
  const readers = [];
  for (const account of new Set([actor.account, ...accounts])) {
    const found = await actor.enclave.read(actions.findMember, { account }).catch(ignoring('NOT_FOUND'));
    if (found) readers.push(present(found.member));
  }
  return discloseTo(actor, proposalId, readers, contents);
}

export async function discloseTo(
  holder: Holder,
  proposalId: Uint8Array,
  readers: { account: string; encapsulationKey: Uint8Array }[],
  contents: Contents,
): Promise<Disclosure> {
  const key = randomBytes(KEY_SIZE);
  const encoded = toBinary(DisclosedSchema, create(DisclosedSchema, await contents(key)));
  const disclosure = create(DisclosureSchema, { wrapped: await wrap(key, contextOf(proposalId), encoded) });
  for (const { account, encapsulationKey } of readers)
    disclosure.keys[account] = await sealParcel(encapsulationKey, labelFor(holder), key);
  return disclosure;
}

/** Undefined for whom it is not meant, and if it is damaged, which its proposer can bring about. */
export async function openDisclosure(
  actor: Actor,
  history: KeyHistory,
  proposalId: Uint8Array,
  disclosure: Disclosure | undefined,
): Promise<OpenDisclosure | undefined> {
  if (!disclosure) return undefined;
  try {
    const key = await openWithAny(history, (keys) =>
      openParcel(keys, labelFor(actor), disclosure.keys[actor.account]),
    );
    const encoded = await unwrap(key, contextOf(proposalId), disclosure.wrapped, 'The disclosure');
    return { ...fromBinary(DisclosedSchema, encoded), key };
  } catch {
    return undefined;
  }
}

/** Returns the hashes of its parts. */
export async function attachFile(
  attachments: Attachments,
  key: Uint8Array,
  contents: Uint8Array,
): Promise<Uint8Array[]> {
  const parts: Uint8Array[] = [];
  for (let start = 0; start < contents.length; start += PART_SIZE) {
    parts.push(
      await attachments.put(
        await wrap(key, partContext(parts.length), contents.subarray(start, start + PART_SIZE)),
      ),
    );
  }
  return parts;
}

/** Refuses a file that is not the one which the members are shown. */
export async function fetchFile(attachments: Attachments, file: OpenDisclosure): Promise<Bytes> {
  const parts: Uint8Array[] = [];
  for (const hash of file.parts.slice(0, MAX_SIGNED_FILE_SIZE / PART_SIZE)) {
    parts.push(await unwrap(file.key, partContext(parts.length), await attachments.get(hash), 'The file'));
  }
  const contents = concatBytes(...parts);
  if (contents.length === file.size && sameBytes(sha256(contents), file.sha256)) return contents;
  throw new RainforestError('DAMAGED', 'The file is not the one that its proposer described.');
}

import { fromBinary } from '@bufbuild/protobuf';
import { openNotice } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import { type Grant, GrantSchema } from '@rainforest/protocol/messages';
import type { Request } from 'express';
import { credentialOf } from './credential.ts';

/** The request's grant, if the enclave signed it for this purpose and it has not expired. */
export async function grantOf(
  request: Request,
  purpose: 'upload' | 'box',
  library: { libraryId: string; notaryKey: Uint8Array },
): Promise<Grant> {
  const notice = credentialOf(request, 'grant');
  if (!notice)
    throw new RainforestError('FORBIDDEN', 'This needs the header "Authorization: Grant BASE64URL".');
  const payload = await openNotice(library, `${purpose}-grant`, notice).catch((cause: unknown) => {
    throw new RainforestError('FORBIDDEN', `This library did not sign that ${purpose} grant.`, { cause });
  });
  const grant = fromBinary(GrantSchema, payload);
  if (grant.expiresAt * 1000n <= Date.now()) {
    throw new RainforestError('EXPIRED', `The ${purpose} grant has expired. Ask for a new one.`);
  }
  return grant;
}

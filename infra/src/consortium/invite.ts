import { resolve } from 'node:path';
import { fromBinary } from '@bufbuild/protobuf';
import { ClaimsSchema, CredentialsSchema } from '@rainforest/protocol/enclave-messages';
import { RainforestError } from '@rainforest/protocol/errors';
import { sitesOf } from '../addresses.ts';
import type { Programs } from '../layout.ts';
import { laggards } from '../migration/steps.ts';
import { type Address, updateNetworkFile } from '../network-file.ts';
import { storeOf } from '../store-location.ts';
import type { Invitation } from './papers.ts';
import { administer } from './running.ts';

/** `address` is where others reach this organisation. It is needed the first time. */
export async function invite(data: string, programs: Programs, address?: Address): Promise<Invitation> {
  const { layout, network, admin } = await administer(resolve(data), programs);
  const reachedAt = address ?? network.organisations[0].address;
  if (!reachedAt)
    throw new RainforestError(
      'BAD_INPUT',
      'Say where other organisations reach this one, with --address HOST:PORT.',
    );
  await updateNetworkFile(layout.root, ({ organisations }) => (organisations[0].address = reachedAt));

  const [own, ...partners] = await sitesOf(layout, network);
  const { trusts, number, hash } = await admin.channel.configuration();
  const credentials = fromBinary(
    CredentialsSchema,
    Buffer.from(await admin.query('library', '__initEnclave'), 'base64'),
  );
  return {
    format: 1,
    libraryId: network.libraryId,
    organisations: [
      { ...own, address: reachedAt },
      ...partners.filter(({ name }) => Object.hasOwn(trusts, name)),
    ],
    governors: fromBinary(ClaimsSchema, credentials.claims).governors.map((key) =>
      Buffer.from(key).toString('base64'),
    ),
    store: (await storeOf(layout, network)).location,
    anchor: { number, hash },
    hybrid: laggards(trusts).length === 0 || undefined,
  };
}

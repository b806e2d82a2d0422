import { fromBinary } from '@bufbuild/protobuf';
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import { RainforestError } from '../errors.ts';
import { NoticeSchema } from '../gen/rainforest/enclave/v1/channel_pb.ts';
import { CHANNEL_VERSION, scoped } from './scope.ts';

/** Returns the payload of an encoded Notice, if the library's enclave signed it for this purpose. */
export async function openNotice(
  { libraryId, notaryKey }: { libraryId: string; notaryKey: Uint8Array },
  purpose: string,
  notice: Uint8Array,
): Promise<Uint8Array> {
  const mlDsa = await loadMlDsa(65);
  const problem = `The ${purpose} notice is damaged, or this library did not sign it.`;
  try {
    const { version, payload, signature } = fromBinary(NoticeSchema, notice);
    const message = scoped('notice', libraryId, purpose, payload);
    if (version === CHANNEL_VERSION && mlDsa.verify(message, signature, notaryKey)) return payload;
  } catch (cause) {
    throw new RainforestError('DAMAGED', problem, { cause });
  }
  throw new RainforestError('DAMAGED', problem);
}

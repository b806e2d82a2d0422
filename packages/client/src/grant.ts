import type { actions, Enclave } from '@rainforest/protocol/channel';
import { base64urlnopad } from '@scure/base';

/** A third of a grant's life, which leaves the rest for the request that is under way. */
const REUSE_SECONDS = 300;

type GrantAction = typeof actions.getBoxGrant | typeof actions.getUploadGrant;

/** Gives the Authorization header that shows the enclave's grant, and asks for another before that one ends. */
export function renewingGrant(enclave: Enclave, action: GrantAction): () => Promise<string> {
  let held: { authorization: string; renewAt: number } | undefined;
  return async () => {
    if (!held || enclave.now() >= held.renewAt) {
      const { grant } = await enclave.read<GrantAction['input'], GrantAction['output']>(action, {});
      held = {
        authorization: `Grant ${base64urlnopad.encode(grant)}`,
        renewAt: enclave.now() + REUSE_SECONDS,
      };
    }
    return held.authorization;
  };
}

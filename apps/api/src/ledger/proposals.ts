// Calls as Fabric's proposals, and what one peer makes of them.
import { LedgerError, type LedgerCall } from './ledger.ts';
import type { Channel, Session } from './session.ts';

export type Endorsement = ReturnType<Channel['newEndorsement']>;

export interface PeerResponse {
  response: { status: number; message: string; payload: Buffer };
  /** The result of the simulation. Endorsements count together only if theirs are the same. */
  payload: Buffer;
  endorsement?: object | null;
}

const TIMEOUT_MS = 20_000;

export function propose(
  { channel, identity }: Session,
  { chaincode, name, args = [], transient = {} }: LedgerCall,
): Endorsement {
  const proposal = channel.newEndorsement(chaincode);
  proposal.build(identity, {
    fcn: name,
    // The SDK's types name only strings, but it passes Buffers through.
    args: args.map(asBuffer) as unknown as string[],
    transientMap: Object.fromEntries(Object.entries(transient).map(([key, value]) => [key, asBuffer(value)])),
  });
  proposal.sign(identity);
  return proposal;
}

/** Resolves with the peer's endorsement. The SDK's own calls drop what tells a refusal from a peer's failure. */
export async function ask({ channel }: Session, proposal: Endorsement): Promise<PeerResponse> {
  const signed = proposal.getSignedProposal() as Buffer;
  const answer = (await channel
    .getEndorser('peer')
    .sendProposal(signed, TIMEOUT_MS)
    .catch(noAnswer)) as PeerResponse;
  if (answer.endorsement) return answer;
  if (isRefusal(answer)) throw new LedgerError('refused', answer.response.message);
  return noAnswer(new Error(answer.response.message));
}

export async function evaluate(session: Session, call: LedgerCall): Promise<Uint8Array> {
  const { payload } = (await ask(session, propose(session, call))).response;
  return new Uint8Array(payload.buffer, payload.byteOffset, payload.length);
}

/** The SDK's error is not kept as the cause: it can carry all that the call wrote. */
export function noAnswer(error: unknown): never {
  if (error instanceof LedgerError) throw error;
  throw new LedgerError('unavailable', `The ledger did not answer: ${(error as Error).message}`);
}

/** The peer reports its own failures with status 500 too, but with no result of a simulation. */
function isRefusal({ response: { status, message }, payload }: PeerResponse): boolean {
  // Another organisation's enclave may be able to answer.
  if (message.startsWith('UNAVAILABLE: ')) return false;
  return status === 500 ? payload.length > 0 : status >= 400;
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

// Whether a transaction would commit, found out without sending one.
import { type EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LedgerError } from './ledger.ts';
import type { Link } from './link.ts';
import type { Session } from './session.ts';
import fabric from 'fabric-protos';

const PEER_LOOK_MS = 100;
/** `content_type: HEADER_WITH_SIG`, a field of SeekInfo that is newer than the SDK. It leaves the transactions out. */
const HEADER_ONLY = Buffer.of(0x28, 1);

/** The SDK's types leave out an orderer's stream of blocks. */
interface Deliverer {
  service: { deliver(): EventEmitter & { end(envelope: object): void; cancel(): void } };
}

/** Raft needs a majority of the orderers, and the endorsement policy one of the peers. */
export async function requireReady(links: Link[], majority: number, signal: AbortSignal): Promise<void> {
  const heights = await firstOf(
    links.map(async (link) => ordererHeight(await link.open(), signal)),
    majority,
    signal,
  );
  if (!heights) throw new LedgerError('unavailable', 'The orderer does not answer, or has no leader.');
  const levelled = links.map(async (link) => {
    while ((await link.askHeight()) < Math.max(...heights)) await sleep(PEER_LOOK_MS, undefined, { signal });
  });
  if (!(await firstOf(levelled, majority, signal)))
    throw new LedgerError('unavailable', 'The peer does not answer, or is behind the orderer.');
}

/** An orderer that knows that it has no leader delivers no block. */
async function ordererHeight({ channel, identity }: Session, signal: AbortSignal): Promise<number> {
  const orderer = channel.getCommitter('orderer');
  await orderer.checkConnection();
  const seek = fabric.common.Payload.decode(
    channel.newEventService('readiness').build(identity, { startBlock: 'newest', endBlock: 'newest' }),
  );
  seek.data = Buffer.concat([seek.data, HEADER_ONLY]);
  const payload = Buffer.from(fabric.common.Payload.encode(seek).finish());
  signal.throwIfAborted();
  const stream = (orderer as unknown as Deliverer).service.deliver().on('error', () => undefined);
  stream.end({ payload, signature: identity.sign(payload) });
  try {
    const [{ block }] = (await once(stream, 'data', { signal })) as [fabric.orderer.IDeliverResponse];
    if (!block?.header) throw new Error('the orderer delivered no block');
    return Number(block.header.number) + 1;
  } catch (error) {
    // A stream that is cut is a warning in the orderer's log, so one that answers ends by itself.
    stream.cancel();
    throw error;
  }
}

/** The first `count` answers, so that a silent node delays nothing. Undefined if there are not so many in time. */
function firstOf<Answer>(
  asked: Promise<Answer>[],
  count: number,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  return new Promise((resolve) => {
    const answers: Answer[] = [];
    const counted = asked.map(async (answer) => {
      if (answers.push(await answer) === count) resolve([...answers]);
    });
    void Promise.race([Promise.allSettled(counted), once(signal, 'abort')]).then(() => {
      resolve(undefined);
    });
  });
}

import './silence-sdk.ts';
import { Gateway, type CommitListener, type Network } from 'fabric-network';
import type { LedgerConnection, LedgerNode, Site } from './connection.ts';
import { signerFor } from './signer.ts';

export type Channel = ReturnType<Network['getChannel']>;

/** A Gateway to one organisation. */
export interface Session {
  channel: Channel;
  identity: NonNullable<Gateway['identityContext']>;
  /** Opens the stream of commits. The session is not used again once that has failed. */
  follow(events: SessionEvents): Promise<void>;
  close(): void;
}

export interface Commit {
  transactionId: string;
  /** Fabric's validation code. */
  status: string;
  /** Of the ledger, with this transaction's block. */
  height: number;
}

interface SessionEvents {
  /** Called for every transaction that the peer commits, whoever sent it. */
  onCommit(commit: Commit): void;
  onLost(): void;
}

const EVERY_TRANSACTION = 'all';

export async function openSession(connection: LedgerConnection, site: Site): Promise<Session> {
  const { mspId, certificate, privateKey } = connection;
  const identity = { type: 'X.509', mspId, credentials: { certificate, privateKey } };
  const gateway = new Gateway();
  try {
    await gateway.connect(profile(connection, site), { identity, discovery: { enabled: false } });
    const context = gateway.identityContext;
    if (!context) throw new Error('the gateway has no identity');
    // Each transaction gets a copy of the context, and all share this identity. The SDK's types leave it out.
    const { user } = context as unknown as { user: { getSigningIdentity(): object } };
    Object.assign(user.getSigningIdentity(), { sign: await signerFor(connection) });

    const network = await gateway.getNetwork(connection.channel);
    const channel = network.getChannel();
    const peer = channel.getEndorser('peer');
    if (!('connected' in peer && peer.connected)) throw new Error('the peer is unreachable');
    const follow: Session['follow'] = (events) => followCommits(network, events);
    return { channel, identity: context, follow, close: gateway.disconnect.bind(gateway) };
  } catch (error) {
    gateway.disconnect();
    throw error;
  }
}

/** Submits do not wait for the stream to open, so it is opened here. Its end tells that the peer has gone. */
async function followCommits(network: Network, events: SessionEvents): Promise<void> {
  const peer = network.getChannel().getEndorser('peer');
  let open = false;
  let failure: Error | undefined;
  const listener: CommitListener = (error, event) => {
    if (event) {
      const { transactionId, status } = event;
      events.onCommit({ transactionId, status, height: Number(event.getBlockEvent().blockNumber) + 1 });
      return;
    }
    network.removeCommitListener(listener);
    if (open) events.onLost();
    else failure = error;
  };
  await network.addCommitListener(listener, [peer], EVERY_TRANSACTION);
  if (failure) throw failure;
  open = true;
}

function profile({ channel, mspId }: LedgerConnection, { peer, orderer }: Site): Record<string, unknown> {
  return {
    organizations: { [mspId]: { mspid: mspId, peers: ['peer'] } },
    peers: { peer: endpoint(peer) },
    orderers: { orderer: endpoint(orderer) },
    channels: { [channel]: { peers: ['peer'], orderers: ['orderer'] } },
  };
}

function endpoint({ address, serverName, caCertificate }: LedgerNode): Record<string, unknown> {
  return {
    url: `grpcs://${address}`,
    tlsCACerts: { pem: caCertificate },
    grpcOptions: {
      'ssl-target-name-override': serverName,
      'grpc-wait-for-ready-timeout': 1500,
      'grpc.enable_http_proxy': 0,
      'grpc.initial_reconnect_backoff_ms': 100,
      'grpc.max_reconnect_backoff_ms': 500, // The default grows to two minutes.
    },
  };
}

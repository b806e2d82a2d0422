import './silence-sdk.ts';
import { Gateway, type CommitListener, type Network } from 'fabric-network';
import { lowSSigner } from './signer.ts';

interface LedgerNode {
  /** `host:port` */
  address: string;
  /** The name in the node's TLS certificate. */
  serverName: string;
  caCertificate: string;
}

/** Where the network is, and who the API is on it. Certificates and the key are PEM. */
export interface LedgerConnection {
  channel: string;
  mspId: string;
  certificate: string;
  privateKey: string;
  peer: LedgerNode;
  orderer: LedgerNode;
}

/** A Gateway whose stream of commits is open. It is not used again once that stream has failed. */
export interface Session {
  network: Network;
  identity: NonNullable<Gateway['identityContext']>;
  close(): void;
}

interface SessionEvents {
  /** Called for every transaction that the peer commits, whoever sent it. */
  onCommit(): void;
  onLost(): void;
}

export const TIMEOUT_SECONDS = 30;
const EVERY_TRANSACTION = 'all';

export async function openSession(connection: LedgerConnection, events: SessionEvents): Promise<Session> {
  const { mspId, certificate, privateKey } = connection;
  const identity = { type: 'X.509', mspId, credentials: { certificate, privateKey } };
  const gateway = new Gateway();
  try {
    await gateway.connect(profile(connection), {
      identity,
      discovery: { enabled: false },
      eventHandlerOptions: { endorseTimeout: TIMEOUT_SECONDS, commitTimeout: TIMEOUT_SECONDS },
    });
    const context = gateway.identityContext;
    if (!context) throw new Error('the gateway has no identity');
    // Each transaction gets a copy of the context, and all share this identity. The SDK's types leave it out.
    const { user } = context as unknown as { user: { getSigningIdentity(): object } };
    Object.assign(user.getSigningIdentity(), { sign: lowSSigner(privateKey) });

    const network = await gateway.getNetwork(connection.channel);
    await followCommits(network, events);
    return { network, identity: context, close: gateway.disconnect.bind(gateway) };
  } catch (error) {
    gateway.disconnect();
    throw error;
  }
}

/**
 * A Gateway connects even when its peer is down, and submits do not wait for the stream of commits to open.
 * Opening that stream here settles both, and its end tells that the peer has gone.
 */
async function followCommits(network: Network, events: SessionEvents): Promise<void> {
  const peer = network.getChannel().getEndorser('peer');
  if (!('connected' in peer && peer.connected)) throw new Error('the peer is unreachable');

  let open = false;
  let failure: Error | undefined;
  const listener: CommitListener = (error) => {
    if (!error) {
      events.onCommit();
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

function profile({ channel, mspId, peer, orderer }: LedgerConnection): Record<string, unknown> {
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
      'grpc.enable_http_proxy': 0,
      'grpc.initial_reconnect_backoff_ms': 100,
      'grpc.max_reconnect_backoff_ms': 500, // The default grows to two minutes.
    },
  };
}

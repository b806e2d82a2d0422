import { join } from 'node:path';

export const LOOPBACK = '127.0.0.1';
export const CHAINCODES = ['library', 'ercc'] as const;

export type Chaincode = (typeof CHAINCODES)[number];
export type Identity = 'peer' | 'orderer' | 'enclave' | 'admin' | 'api';

/** What each identity's TLS files are called. */
export const TLS_NAMES: Record<Identity, string> = {
  peer: 'server',
  orderer: 'server',
  enclave: 'server',
  admin: 'client',
  api: 'client',
};

/** The paths of the two Go programs. */
export interface Programs {
  fabric: string;
  chaincode: string;
}

/** Each listener's distance from the library's own port. */
export const PORT_OFFSETS = {
  orderer: 1,
  ordererAdmin: 2,
  ordererOperations: 3,
  peer: 4,
  peerChaincode: 5,
  peerOperations: 6,
  library: 7,
  ercc: 8,
  metrics: 9,
  steward: 10,
  innerApi: 11,
} as const;

export type Listener = keyof typeof PORT_OFFSETS;

/** Where everything of one library is on disk. docs/operating/data-folder.md describes it. */
export class Folder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  identity(organisation: string, identity: Identity, ...parts: string[]): string {
    return this.path('channel', organisation, identity, ...parts);
  }

  /** The folder of an identity's signing keys. */
  keystore(organisation: string, identity: Identity): string {
    return this.identity(organisation, identity, 'msp', 'keystore');
  }

  signingCertificate(organisation: string, identity: Identity): string {
    return this.identity(organisation, identity, 'msp', 'signcerts', `${identity}.${organisation}-cert.pem`);
  }

  /** The TLS files of a node. */
  tls(organisation: string, node: Identity): { key: string; certificate: string; authority: string } {
    const file = (name: string): string => this.identity(organisation, node, 'tls', name);
    return { key: file('server.key'), certificate: file('server.crt'), authority: file('ca.crt') };
  }

  /** The certificate of any organisation's TLS authority. */
  authority(organisation: string): string {
    return this.path('config', 'authorities', `${organisation}.crt`);
  }

  get genesisBlock(): string {
    return this.path('channel', 'genesis.block');
  }

  /** The configuration that admitted this organisation, unless it founded the network. */
  get admissionBlock(): string {
    return this.path('channel', 'admission.block');
  }

  get governorKey(): string {
    return this.path('governor.key');
  }

  get connection(): string {
    return this.path('config', 'connection.json');
  }

  log(name: string): string {
    return this.path('logs', `${name}.log`);
  }
}

export interface Listening {
  /** The library's own port, from which the nodes' are counted. */
  port: number;
  /** Where the peer and the orderer listen. All else is on loopback. */
  nodeHost: string;
}

/** A folder, and where its nodes listen today. */
export class Layout extends Folder {
  readonly listening: Listening;

  constructor(root: string, listening: Listening) {
    super(root);
    this.listening = listening;
  }

  host(listener: Listener): string {
    return listener === 'peer' || listener === 'orderer' ? this.listening.nodeHost : LOOPBACK;
  }

  port(listener: Listener): number {
    return this.listening.port + PORT_OFFSETS[listener];
  }

  address(listener: Listener): string {
    return joinAddress(this.host(listener), this.port(listener));
  }
}

export function joinAddress(host: string, port: number): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

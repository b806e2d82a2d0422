import { join } from 'node:path';

export const LOOPBACK = '127.0.0.1';
export const CHAINCODES = ['library', 'ercc'] as const;

export type Chaincode = (typeof CHAINCODES)[number];
export type Identity = 'peer' | 'orderer' | 'enclave' | 'admin' | 'api';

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
} as const;

/** Where everything of one library is, on disk and on loopback. docs/operating.md describes both. */
export class Layout {
  readonly root: string;
  readonly #port: number;

  constructor(root: string, port: number) {
    this.root = root;
    this.#port = port;
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  port(listener: keyof typeof PORT_OFFSETS): number {
    return this.#port + PORT_OFFSETS[listener];
  }

  address(listener: keyof typeof PORT_OFFSETS): string {
    return `${LOOPBACK}:${this.port(listener)}`;
  }

  identity(organisation: string, identity: Identity, ...parts: string[]): string {
    return this.path('channel', organisation, identity, ...parts);
  }

  /** The TLS files of a node. */
  tls(organisation: string, node: Identity): { key: string; certificate: string; authority: string } {
    const file = (name: string): string => this.identity(organisation, node, 'tls', name);
    return { key: file('server.key'), certificate: file('server.crt'), authority: file('ca.crt') };
  }

  get genesisBlock(): string {
    return this.path('channel', 'genesis.block');
  }

  log(name: string): string {
    return this.path('logs', `${name}.log`);
  }
}

export interface LedgerNode {
  /** `host:port` */
  address: string;
  /** The name in the node's TLS certificate. */
  serverName: string;
  caCertificate: string;
}

export interface Site {
  peer: LedgerNode;
  orderer: LedgerNode;
}

/** Where the network is, and who the API is on it. Certificates and the key are PEM. */
export interface LedgerConnection {
  channel: string;
  mspId: string;
  certificate: string;
  privateKey: string;
  /** Of a hybrid identity's ML-DSA-65 key, in base64. */
  mlDsaSeed?: string;
  /** Each organisation's nodes, with its own first. */
  sites: Site[];
}

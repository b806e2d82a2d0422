// What a demo server tells its page. No other server has these routes, and the SDK does not export them.

export type DemoRole = 'reader' | 'librarian';

export interface DemoGuest {
  account: string;
  name: string;
  phrase: string;
}

/** `GET /demo/keys` */
export interface DemoKeys extends Record<DemoRole, DemoGuest> {
  passphrase: string;
}

/** `GET /demo/blocks` */
export interface LedgerHeight {
  /** The number that the next block will have. */
  height: number;
}

/** `GET /demo/blocks/NUMBER`, as the peer holds it. Sizes are in bytes. */
export interface LedgerBlock {
  number: number;
  size: number;
  transactions: { id: string; writes: LedgerWrite[] }[];
}

export interface LedgerWrite {
  key: string;
  /** 0 for a key that is deleted. */
  size: number;
  /** The value's first bytes, in hexadecimal. */
  start: string;
}

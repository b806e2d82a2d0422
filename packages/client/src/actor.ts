import type { Enclave } from '@rainforest/protocol/channel';
import type { Keys } from './accounts/keys.ts';
import type { Journal } from './actions/journal.ts';
import type { Pass } from './books/pass.ts';
import type { Server } from './server.ts';
import type { ProfileStore } from './types.ts';

/** An unlocked member: all that a flow needs to act for her. */
export interface Actor {
  account: string;
  keys: Keys;
  server: Server;
  enclave: Enclave;
  journal: Journal;
  pass: Pass;
  store: ProfileStore;
}

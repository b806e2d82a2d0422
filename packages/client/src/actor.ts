import type { Holder } from './accounts/former-keys.ts';
import type { Journal } from './actions/journal.ts';
import type { Pass } from './books/pass.ts';
import type { Catalogue } from './catalogue/device-catalogue.ts';
import type { ProfileStore } from './profile-store.ts';
import type { Server } from './server.ts';

/** An unlocked member: all that a flow needs to act for her. */
export interface Actor extends Holder {
  server: Server;
  journal: Journal;
  pass: Pass;
  catalogue: Catalogue;
  store: ProfileStore;
}

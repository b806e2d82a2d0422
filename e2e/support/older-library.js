import { actions } from '@rainforest/protocol/channel';
import { actorOf } from './sdk.js';

/** Gives a library with no money a currency and no decimals, as a library from before they were stored has. */
export async function takeUpWithoutDecimals(url, founder, currency, price) {
  const { enclave } = await actorOf(url, founder.phrase);
  await enclave.write(actions.updateSettings, { name: 'Canopy Books', currency, price });
}

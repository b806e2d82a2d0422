import { sha256 } from '@noble/hashes/sha2.js';
import { fields } from '@rainforest/protocol/bytes';
import { actions } from '@rainforest/protocol/channel';
import { isoTime } from '@rainforest/protocol/iso-time';
import { derive } from '@rainforest/protocol/symmetric';
import type { Repeatable, WriteOptions } from '../actions/wish.ts';
import type { Actor } from '../actor.ts';
import { CODE_SECRET_SIZE, formatCode } from '../typed-code.ts';

export interface Invitation {
  /** Admits one person. */
  code: string;
  expiresAt: string;
}

export function invite({ journal }: Actor, options: WriteOptions): Promise<Invitation & Repeatable> {
  return journal.run({ intent: ['invite'], what: () => 'an invitation' }, options, async (wish) => {
    const secret = derive(wish.secret, fields('rainforest-invitation-v1'), CODE_SECRET_SIZE);
    const { expiresAt } = await wish.write(actions.invite, { hash: sha256(secret) });
    return { code: formatCode('invitation', secret), expiresAt: isoTime(expiresAt), repeated: wish.repeated };
  });
}

import type { Change, PriceChanges, SettingsChanges } from '@rainforest/client';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { ask } from '../queries.ts';

/** A part of her changes that needs the committee. */
export interface Refusal {
  wish: ({ kind: 'prices' } & PriceChanges) | Extract<Change, { kind: 'bank' }>;
  /** The form's fields that it came from. */
  fields: string[];
  reason: string;
  savedOthers: boolean;
}

/** Saves all that she may change alone, and returns the rest. */
export async function saveAlone(changes: SettingsChanges): Promise<Refusal[]> {
  if (!(await refusalOf(changes))) return [];
  const { currency, price, plans, bank, from, ...others } = changes;
  const guarded: Pick<Refusal, 'wish' | 'fields'>[] = [];
  if (price !== undefined || plans)
    guarded.push({
      wish: { kind: 'prices', currency, price, plans, from },
      fields: ['currency', 'price', 'plans'],
    });
  if (bank !== undefined) guarded.push({ wish: { kind: 'bank', bank, from: from?.bank }, fields: ['bank'] });

  const hasOthers = Object.keys(others).length > 0;
  if (hasOthers) await ask((desk) => desk.updateSettings({ ...others, from }));
  const refused = [];
  for (const part of guarded) {
    const reason = await refusalOf(
      part.wish.kind === 'bank' ? { bank, from } : { currency, price, plans, from },
    );
    if (reason) refused.push({ ...part, reason });
  }
  const savedOthers = hasOthers || refused.length < guarded.length;
  return refused.map((part) => ({ ...part, savedOthers }));
}

/** Null once the changes are saved. */
async function refusalOf(changes: SettingsChanges): Promise<string | null> {
  try {
    await ask((desk) => desk.updateSettings(changes));
    return null;
  } catch (error) {
    if (hasCode(error, 'CONFLICT')) {
      const advice = 'Nothing was saved. Save again to use your value, or reload the page to see theirs.';
      throw new RainforestError(error.code, `${error.message} ${advice}`);
    }
    if (!hasCode(error, 'NEEDS_APPROVAL')) throw error;
    return error.message;
  }
}

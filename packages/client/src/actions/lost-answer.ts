// What she is told of a write whose answer was lost.
import { RainforestError } from '@rainforest/protocol/errors';

/** `referenceTaken` is a deposit that added nothing, because another has its reference. */
export type Ending = 'done' | 'partly' | 'notDone' | 'referenceTaken';

/** A write from this device whose outcome never reached its caller. */
export interface EarlierWrite {
  /** Such as "the grant of 1 month to account 1234-5671". */
  what: string;
  /** When it was first sent. Null if it was an earlier release that sent it. */
  at: string | null;
  /** It is final: what was not done can no longer happen. */
  ending: Ending;
}

export interface LostAnswer extends EarlierWrite {
  id: string;
}

export const ENDINGS_IN_WORDS: Record<Ending, string> = {
  done: 'It went through.',
  partly: 'Only a part of it went through.',
  notDone: 'It did not go through, and now never will.',
  referenceTaken: 'Its reference was already recorded, so nothing was added.',
};

function inWords({ what, at, ending }: EarlierWrite): string {
  const when = at ? `, sent on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC` : '';
  return `No answer came to ${what}${when}. ${ENDINGS_IN_WORDS[ending]}`;
}

/** The refusal of a call that equals an unanswered one, and comes too late to be taken for a retry. */
export class EarlierAttempt extends RainforestError {
  readonly earlier: EarlierWrite[];

  constructor(earlier: EarlierWrite[]) {
    const told = earlier.map(inWords).join(' ');
    super('EARLIER_ATTEMPT', `${told} Nothing was done just now. If you ask again, it counts as a new one.`);
    this.earlier = earlier.map(({ what, at, ending }) => ({ what, at, ending }));
  }
}

export function repeatNotice(what: string, ending: Ending): string {
  if (ending === 'referenceTaken') return `This repeats ${what}. ${ENDINGS_IN_WORDS[ending]}`;
  return `This repeats ${what}, which had gone through already. Nothing was done twice.`;
}

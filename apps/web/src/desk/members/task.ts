import type { Member } from '@rainforest/client';

export interface TaskProps {
  member: Member;
  /** Takes a sentence that says what was done. */
  onDone: (outcome: string) => void;
  onCancel: () => void;
}

/** `deed` is in the past tense, as in "granted 1 free month". */
export function reportOf(deed: string, repeated: boolean): string {
  return repeated ? `Your earlier attempt had already ${deed}. Nothing was done twice.` : `You ${deed}.`;
}

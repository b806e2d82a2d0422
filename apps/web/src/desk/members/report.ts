/** `deed` is in the past tense, as in "granted 1 free month". */
export function reportOf(deed: string, repeated: boolean): string {
  return repeated ? `Your earlier attempt had already ${deed}. Nothing was done twice.` : `You ${deed}.`;
}

// A set of members has bit i for member i.
interface Shape {
  t: number;
  n: number;
}

const MAX_MEMBERS = 6;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const has = (set: number, member: number): boolean => ((set >> member) & 1) === 1;
export const membersOf = (set: number): number[] => upTo(MAX_MEMBERS).filter((member) => has(set, member));
export const setOf = (members: readonly number[]): number =>
  members.reduce((set, member) => set | (1 << member), 0);
export const everyone = ({ n }: Shape): number => (1 << n) - 1;
export const leaderOf = (subset: number): number => 31 - Math.clz32(subset & -subset);

const sizeOf = (set: number): number => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));

export const subsetsOf = ({ t, n }: Shape): number[] =>
  upTo(1 << n).filter((set) => sizeOf(set) === n - t + 1);

export const heldBy = (shape: Shape, member: number): number[] =>
  subsetsOf(shape).filter((subset) => has(subset, member));

export const ledBy = (shape: Shape, member: number): number[] =>
  subsetsOf(shape).filter((subset) => leaderOf(subset) === member);

import { CoreError } from '../core.ts';

/** None of these proves anything against a member. docs/specifications/threshold.md explains them. */
export type Refusal =
  | 'VERSION'
  | 'FORMAT'
  | 'ROSTER'
  | 'ENVELOPE'
  | 'ROUND'
  | 'RECEIPT'
  | 'DISAGREEMENT'
  | 'WRONG_KEY'
  | 'REQUEST'
  | 'PHASE';

export function refuse(code: Refusal, message: string): never {
  throw new CoreError(code, message);
}

/** A member signed what no honest member sends. Anyone can confirm it from the same envelopes. */
export class Misbehaviour extends CoreError {
  /** Her number in the roster. */
  readonly member: number;

  constructor(member: number, name: string, fault: string) {
    super('MISBEHAVIOUR', `${name} signed ${fault}.`);
    this.member = member;
  }
}

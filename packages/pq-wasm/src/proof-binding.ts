import { type Argument, type Core, CoreError, type Failures, withRandomness } from './core.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** The secret inside a commitment: an amount below 2^32, and 160 bytes that hide it. */
export interface Opening {
  amount: number;
  bits: Uint8Array;
}

export interface Balance {
  /** The owner's 32-byte seed. */
  seed: Uint8Array;
  channel: string;
  account: string;
  counter: bigint;
  amount: number;
}

/** `counter` is that of the balance before. Each name is 1 to 255 bytes of UTF-8. */
export interface PayContext {
  channel: string;
  account: string;
  item: string;
  counter: bigint;
  price: number;
}

export interface TopUpContext {
  channel: string;
  account: string;
  depositId: Uint8Array;
  counter: bigint;
}

/**
 * A refusal is a CoreError whose `code` names the rule: `witness` from a prover given a false claim. A verifier
 * returns only if the proof is valid. `rnd` is 32 bytes, and fresh from the system if left out.
 */
export interface Proofs {
  /** At counter 0 the amount must be 0, and the opening and its commitment are all zeros. */
  balanceOpening(balance: Balance): Opening & { bits: Bytes };
  depositOpening(seed: Uint8Array, amount: number): Opening & { bits: Bytes };
  /** Hides nothing: its bits are zeros. */
  publicOpening(amount: number): Opening;
  commit(opening: Opening): Bytes;
  provePay(context: PayContext, before: Opening, after: Opening, rnd?: Uint8Array): Bytes;
  proveTopUp(
    context: TopUpContext,
    before: Opening,
    after: Opening,
    deposit: Opening,
    rnd?: Uint8Array,
  ): Bytes;
  /** That `deposit` fits in the allowance `before`, and leaves `after`. Only the enclave verifies it. */
  proveAllow(context: TopUpContext, before: Opening, after: Opening, deposit: Opening): Bytes;
  verifyPay(
    context: PayContext,
    commitments: Record<'before' | 'after', Uint8Array>,
    proof: Uint8Array,
  ): void;
  verifyTopUp(
    context: TopUpContext,
    commitments: Record<'before' | 'after' | 'deposit', Uint8Array>,
    proof: Uint8Array,
  ): void;
}

const MALFORMED = 'The proof is malformed';
const FALSE = 'The proof does not hold';

/** In the order of ProofRule in cores/proof_params.h. */
export const RULES = {
  seed: 'A seed, or a prover’s randomness, must be 32 bytes long.',
  opening: 'An opening needs 160 bytes of bits, and at counter 0 an amount of 0.',
  name: 'A channel, account, item or deposit id must be 1 to 255 bytes long.',
  commitment: 'A commitment must be 640 bytes long, with every coefficient in range.',
  witness: 'The witness does not satisfy the statement, so there is nothing true to prove.',
  tries: 'The prover ran out of tries.',
  length: `${MALFORMED}: it has the wrong length.`,
  version: `${MALFORMED}: it has an unknown version.`,
  kind: `${MALFORMED}: it is for another kind of statement.`,
  range: `${MALFORMED}: a coefficient is out of range.`,
  run: `${MALFORMED}: a response is too large to read.`,
  end: `${MALFORMED}: its responses are cut short.`,
  padding: `${MALFORMED}: its padding is not zero.`,
  'norm-zp': `${FALSE}: its projection is too long.`,
  'norm-z': `${FALSE}: its response is too long.`,
  'h0[0]': `${FALSE}: it fails the first combination of the equations.`,
  'h0[64]': `${FALSE}: it fails the second combination of the equations.`,
  'h1[0]': `${FALSE}: it fails the third combination of the equations.`,
  'h1[64]': `${FALSE}: it fails the fourth combination of the equations.`,
  residual: `${FALSE}: its hint strays too far.`,
  hash: `${FALSE}: it was made for another statement, or was altered.`,
  claim: 'The claim is malformed: it is cut short, has bytes left over, or has an unknown version or kind.',
  label: 'A label must be at most 255 bytes long.',
  statement: 'The statement is malformed: a count or a number is out of range, or a row is out of order.',
  size: 'The statement is too large: it needs more than 8,192 bits of witness, or 4,198,420 bytes.',
  wrap: 'An equation of the statement could wrap around: use a smaller modulus, or fewer terms.',
} satisfies Failures;

const BITS_BYTES = 160;
const AMOUNT_BYTES = 4;
const COMMITMENT_BYTES = 640;

// WebAssembly would silently wrap a number that is out of range.
function checkAmount(amount: number): number {
  if (amount !== amount >>> 0) throw new CoreError('amount', 'An amount must be a whole number below 2^32.');
  return amount;
}

function checkCounter(counter: bigint): bigint {
  if (counter !== BigInt.asUintN(64, counter)) throw new CoreError('counter', 'A counter must fit 64 bits.');
  return counter;
}

export const sized = (bytes: Uint8Array) => [bytes, bytes.length] as const;
const text = (name: string) => sized(new TextEncoder().encode(name));

function join(parts: Uint8Array[], size: number, rule: keyof typeof RULES, spare = 0): Bytes {
  if (parts.some((part) => part.length !== size)) throw new CoreError(rule, RULES[rule]);
  const joined = new Uint8Array(parts.length * size + spare);
  for (const [index, part] of parts.entries()) joined.set(part, index * size);
  return joined;
}

/** Lends the openings to `use` as the core reads them: all the bits, then all the amounts. */
function withOpenings<Result>(openings: Opening[], use: (encoded: Bytes) => Result): Result {
  const amounts = openings.map(({ amount }) => checkAmount(amount));
  const bits = openings.map((opening) => opening.bits);
  const encoded = join(bits, BITS_BYTES, 'opening', AMOUNT_BYTES * amounts.length);
  const tail = new DataView(encoded.buffer, BITS_BYTES * bits.length);
  for (const [index, amount] of amounts.entries()) tail.setUint32(AMOUNT_BYTES * index, amount, true);
  try {
    return use(encoded);
  } finally {
    encoded.fill(0);
  }
}

const KINDS = { pay: 1, topUp: 2, allow: 5 };

/** The core's arguments from `kind` to `price`. */
type MoneyArguments = readonly [kind: number, ...rest: Exclude<Argument, { output: number }>[]];

const payArguments = ({ channel, account, item, counter, price }: PayContext): MoneyArguments => [
  KINDS.pay,
  ...text(channel),
  ...text(account),
  ...text(item),
  checkCounter(counter),
  checkAmount(price),
];

const topUpArguments = (
  { channel, account, depositId, counter }: TopUpContext,
  kind = KINDS.topUp,
): MoneyArguments => [
  kind,
  ...text(channel),
  ...text(account),
  ...sized(depositId),
  checkCounter(counter),
  0,
];

/** Tests bind other builds of the core. */
export function bindProofs(core: Core): Proofs {
  core.call('proof_init');
  const workspace = { workspace: core.value('proof_workspace_size') };
  const bitsOutput = { output: BITS_BYTES };

  const commit = (opening: Opening): Bytes =>
    withOpenings(
      [opening],
      (encoded) => core.call('proof_commit', { output: COMMITMENT_BYTES }, ...sized(encoded))[0],
    );

  function prove(money: MoneyArguments, openings: Opening[], rnd?: Uint8Array): Bytes {
    const output = { output: core.value('proof_money_size', money[0]) };
    const commitments = join(openings.map(commit), COMMITMENT_BYTES, 'commitment');
    return withRandomness(rnd, (randomness) =>
      withOpenings(openings, (encoded) => {
        const inputs = [...money, ...sized(commitments), ...sized(encoded), ...sized(randomness)];
        return core.call('proof_prove_money', output, ...inputs, workspace)[0];
      }),
    );
  }

  function verify(money: MoneyArguments, commitments: Uint8Array[], proof: Uint8Array): void {
    const joined = join(commitments, COMMITMENT_BYTES, 'commitment');
    core.call('proof_verify_money', ...money, ...sized(joined), ...sized(proof), workspace);
  }

  return {
    balanceOpening({ seed, channel, account, counter, amount }) {
      const owner = [...sized(seed), ...text(channel), ...text(account)] as const;
      const [bits] = core.call(
        'proof_balance_bits',
        bitsOutput,
        ...owner,
        checkCounter(counter),
        checkAmount(amount),
      );
      return { amount, bits };
    },
    depositOpening(seed, amount) {
      const [bits] = core.call('proof_deposit_bits', bitsOutput, ...sized(seed), checkAmount(amount));
      return { amount, bits };
    },
    publicOpening: (amount) => ({ amount, bits: new Uint8Array(BITS_BYTES) }),
    commit,
    provePay: (context, before, after, rnd) => prove(payArguments(context), [before, after], rnd),
    proveTopUp: (context, before, after, deposit, rnd) =>
      prove(topUpArguments(context), [before, after, deposit], rnd),
    proveAllow: (context, before, after, deposit) =>
      prove(topUpArguments(context, KINDS.allow), [after, before, deposit]),
    verifyPay(context, { before, after }, proof) {
      verify(payArguments(context), [before, after], proof);
    },
    verifyTopUp(context, { before, after, deposit }, proof) {
      verify(topUpArguments(context), [before, after, deposit], proof);
    },
  };
}

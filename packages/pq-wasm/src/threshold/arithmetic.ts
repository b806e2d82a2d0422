// The binding of cores/threshold.h, which says what each argument is.
import { type Argument, CoreError, loadCore } from '../core.ts';
import type { Bytes } from '../liboqs-bytes.ts';
import { concat } from './bytes.ts';

export const RHO_BYTES = 32;
export const SEED_BYTES = 64;
export const MU_BYTES = 64;
export const IMAGE_BYTES = 2944;
export const SIGNATURE_BYTES = 2420;
export const PUBLIC_KEY_BYTES = 1312;

const Z_BYTES = 2304;

const FAILURES = {
  FORMAT: 'A committee key, a share or a message body is malformed.',
  WRONG_SHARES: "The shares do not belong to the committee's key.",
  UNLUCKY: 'No instance gives a signature.',
  OUTSIDE: 'A response lies outside the acceptance ball.',
};

/** The public state of a run after round S2. */
export interface Revealed {
  key: Uint8Array;
  signers: number;
  mu: Uint8Array;
  reveals: readonly Uint8Array[];
}

export interface Arithmetic {
  /** J, or 0 if there is no such committee. */
  instances(t: number, n: number): number;
  shake256(data: Uint8Array, size: number): Bytes;
  areImages(bytes: Uint8Array): boolean;
  images(rho: Uint8Array, shares: readonly Uint8Array[]): Bytes;
  publicKey(key: Uint8Array): Bytes;
  reveal(key: Uint8Array, seed: Uint8Array): Bytes;
  respond(run: Revealed, signer: number, shares: readonly Uint8Array[], seed: Uint8Array): Bytes;
  /** The first signature, and every instance that gives one. */
  combine(
    run: Revealed,
    responses: readonly Uint8Array[],
  ): { signature: Bytes; successes: number[] } | undefined;
  passesAudit(run: Revealed, signer: number, response: Uint8Array): boolean;
}

function flaggedIn(flags: Uint8Array, instances: number): number[] {
  const all = Array.from({ length: instances }, (_, instance) => instance);
  return all.filter((instance) => ((flags[instance >> 3] ?? 0) >> (instance % 8)) & 1);
}

/** The size that an S3 body must have, given the flags that it starts with. */
export const responseSize = (body: Uint8Array, instances: number): number =>
  instances / 8 + flaggedIn(body, instances).length * Z_BYTES;

const input = (bytes: Uint8Array) => [bytes, bytes.length] as const;

const inputsOf = ({ key, signers, mu, reveals }: Revealed) =>
  [...input(key), signers, ...input(mu), ...input(concat(reveals))] as const;

function unless<Result>(code: keyof typeof FAILURES, call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof CoreError && error.code === code) return undefined;
    throw error;
  }
}

/** Lends `use` a secret that was put together for it, and then wipes it. */
export function withSecret<Result>(secret: Uint8Array, use: (secret: Uint8Array) => Result): Result {
  try {
    return use(secret);
  } finally {
    secret.fill(0);
  }
}

export async function instantiateArithmetic(base64: string): Promise<Arithmetic> {
  const core = await loadCore(base64, FAILURES);
  core.call('threshold_init');
  const workspace = core.value('threshold_workspace');
  const run = <const Arguments extends readonly Argument[]>(name: string, ...args: Arguments) =>
    core.call<[...Arguments, { workspace: number }]>(`threshold_${name}`, ...args, { workspace });
  const instances = (t = 0, n = 0): number => core.value('threshold_instances', t, n);
  const instancesOf = (key: Uint8Array): number => instances(key[0], key[1]);

  return {
    instances,

    shake256: (data, size) => core.call('threshold_shake256', { output: size }, size, ...input(data))[0],

    areImages: (bytes) => !!unless('FORMAT', () => core.call('threshold_check_images', ...input(bytes))),

    images: (rho, shares) =>
      withSecret(concat(shares), (joined) => {
        const output = Math.ceil(joined.length / SEED_BYTES) * IMAGE_BYTES;
        return run('images', { output }, ...input(rho), ...input(joined))[0];
      }),

    publicKey: (key) => run('public_key', { output: PUBLIC_KEY_BYTES }, ...input(key))[0],

    reveal: (key, seed) =>
      run('reveal', { output: instancesOf(key) * IMAGE_BYTES }, ...input(key), ...input(seed))[0],

    respond: (revealed, signer, shares, seed) =>
      withSecret(concat(shares), (joined) => {
        const count = instancesOf(revealed.key);
        const inputs = [...inputsOf(revealed), signer, ...input(joined), ...input(seed)] as const;
        const [padded] = run('respond', { output: count / 8 + count * Z_BYTES }, ...inputs);
        return padded.subarray(0, responseSize(padded, count));
      }),

    combine: (revealed, responses) =>
      unless('UNLUCKY', () => {
        const count = instancesOf(revealed.key);
        const inputs = [...inputsOf(revealed), ...input(concat(responses))] as const;
        const [signature, flags] = run(
          'combine',
          { output: SIGNATURE_BYTES },
          { output: count / 8 },
          ...inputs,
        );
        return { signature, successes: flaggedIn(flags, count) };
      }),

    passesAudit: (revealed, signer, response) =>
      !!unless('OUTSIDE', () => run('audit', ...inputsOf(revealed), signer, ...input(response))),
  };
}

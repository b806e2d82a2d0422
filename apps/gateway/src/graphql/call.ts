// What the fields share: a request, and how a write joins the SDK's journal to it.
import type { WriteOptions } from '@rainforest/client';
import type { ExecutionResult, GraphQLResolveInfo } from 'graphql';

/** An argument that is left out is absent, and one that is given may be null. */
export type Optional<Value> = Value | null | undefined;

/** One request to the gateway. */
export type Call = {
  /** Aborted if the caller hangs up before the answer. */
  signal: AbortSignal;
  /** The answer, once it has been written whole. It is undefined if it never was. */
  sent: Promise<ExecutionResult | undefined>;
  /** The answer that is about to be written. */
  result?: ExecutionResult;
  /** The fields that only reported what an earlier call had done. */
  repeated: { field: string; message: string }[];
};

interface Keyed {
  idempotencyKey: Optional<string>;
}

/** A later field's error takes the place of all the data, so an answer may say nothing of a field that succeeded. */
function tellsOf(field: string, { data, errors = [] }: ExecutionResult = {}): boolean {
  return Boolean(data?.[field]) || errors.some(({ path }) => path?.length === 1 && path[0] === field);
}

export function writing<Args>(
  write: (args: Args, options: WriteOptions) => Promise<unknown>,
): (args: Args & Keyed, call: Call, info: GraphQLResolveInfo) => Promise<unknown> {
  return ({ idempotencyKey, ...args }, { signal, sent, repeated }, { path }) =>
    write(args as Args, {
      idempotencyKey: idempotencyKey ?? undefined,
      signal,
      delivered: sent.then((answer) => tellsOf(String(path.key), answer)),
      onRepeat: (message) => repeated.push({ field: String(path.key), message }),
    });
}

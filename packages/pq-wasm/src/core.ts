/** A refusal by one of the cores. `code` is the name that its specification gives; the message holds no secret. */
export class CoreError extends Error {
  override readonly name = 'CoreError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Each failure's code and message, in the order of the core's statuses from 1. */
export type Failures = Readonly<Record<string, string>>;

/**
 * A number is passed as it is. The others become aligned pointers: to a copy of the bytes, to an output of that
 * many bytes, or to a workspace.
 */
export type Argument = number | bigint | Uint8Array | { output: number } | { workspace: number };

type Outputs<Arguments> = Arguments extends readonly [infer First, ...infer Rest]
  ? First extends { output: number }
    ? [Uint8Array<ArrayBuffer>, ...Outputs<Rest>]
    : Outputs<Rest>
  : [];

export interface Core {
  /** Calls an entry point that takes only numbers, such as one that reports a size. */
  value(name: string, ...numbers: number[]): number;
  /**
   * Calls an entry point that returns a status or nothing, and returns its outputs in order or throws a CoreError.
   * Either way, the arguments, the workspace and the stack are wiped from the module's memory.
   */
  call<const Arguments extends readonly Argument[]>(name: string, ...args: Arguments): Outputs<Arguments>;
}

interface Runtime {
  memory: WebAssembly.Memory;
  __heap_base: { value: number };
  __stack_high: { value: number };
}

const PAGE_BYTES = 65536;
const ALIGNMENT = 32;
const RANDOM_BYTES = 32;

const aligned = (address: number): number => Math.ceil(address / ALIGNMENT) * ALIGNMENT;

function sizeOf(argument: Argument): number {
  if (typeof argument !== 'object') return 0;
  if ('output' in argument) return argument.output;
  return 'workspace' in argument ? argument.workspace : argument.length;
}

/** Lends `use` the bytes that are given, or else 32 fresh ones, which it then wipes. */
export function withRandomness<Result>(
  given: Uint8Array | undefined,
  use: (bytes: Uint8Array) => Result,
): Result {
  if (given) return use(given);
  const fresh = crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
  try {
    return use(fresh);
  } finally {
    fresh.fill(0);
  }
}

/** Instantiates a module that scripts/build.js wrote. cores/README.md states what the C expects. */
export async function loadCore(base64: string, failures: Failures): Promise<Core> {
  const code = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const { exports } = (await WebAssembly.instantiate(code)).instance;
  const { memory, __heap_base: heapBase, __stack_high: stackTop } = exports as unknown as Runtime;

  const invoke = (name: string, ...values: (number | bigint)[]): number =>
    (exports[name] as (...values: (number | bigint)[]) => number)(...values);

  function refusal(name: string, status: number): Error {
    const failure = Object.entries(failures)[status - 1];
    return failure ? new CoreError(...failure) : new Error(`${name} returned the unknown status ${status}.`);
  }

  function call(name: string, ...args: Argument[]): Uint8Array<ArrayBuffer>[] {
    let end = heapBase.value;
    const placed = args.map((argument) => {
      const start = aligned(end);
      end = start + sizeOf(argument);
      return { argument, start, end };
    });
    if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));

    const bytes = new Uint8Array(memory.buffer);
    try {
      const values = placed.map(({ argument, start }) => {
        if (typeof argument !== 'object') return argument;
        if ('length' in argument) bytes.set(argument, start);
        return start;
      });
      const status = invoke(name, ...values);
      if (status) throw refusal(name, status);
      return placed
        .filter(({ argument }) => typeof argument === 'object' && 'output' in argument)
        .map((output) => bytes.slice(output.start, output.end));
    } finally {
      bytes.fill(0, 0, stackTop.value).fill(0, heapBase.value, end);
    }
  }

  return { value: invoke, call: call as Core['call'] };
}

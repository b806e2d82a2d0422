// The built `rainforest serve`, started as the end-to-end tests start it.
import { startLibrary } from '../../e2e/support/server.js';

export type NodeKind = 'hybrid' | 'classical';

/** A benchmark plays a whole crowd from one address. */
export const FOR_A_CROWD = ['--rate-limit', '0'];

export interface RunningLibrary {
  url: string;
  data: string;
  setupCode: string | undefined;
  /** Of `serve`. */
  pid: number;
  pids: () => Record<'api' | 'peer' | 'orderer' | 'enclave', number>;
}

/** Serves a new library, or the one in `data`, for as long as `use` takes. `command` names another build. */
export async function withLibrary<Result>(
  use: (library: RunningLibrary) => Promise<Result> | Result,
  { data, command, nodes }: { data?: string | undefined; command?: string; nodes?: NodeKind } = {},
): Promise<Result> {
  const args = [...FOR_A_CROWD, ...(nodes === 'classical' ? ['--classical'] : [])];
  const library = await startLibrary({ data, command, args });
  try {
    return await use(library);
  } finally {
    await library.stop();
  }
}

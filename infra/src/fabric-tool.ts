import { setTimeout as sleep } from 'node:timers/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Folder } from './layout.ts';
import { CommandError, type Processes } from './processes.ts';

const PATIENCE_MS = 90_000;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 1000;

// How the peer's command reports a failed endorsement, and how the failures that pass begin within that.
// Protobuf varies the spaces in that text from build to build.
const ENDORSEMENT_FAILURE = /^endorsement failure during \w+\. response: status:\d+\s+message:"(.*)"/;
const PASSING_FAILURE = /^(error in simulation|make sure the chaincode|channel '|UNAVAILABLE)/;
const NEEDS_APPROVAL = 'NEEDS_APPROVAL: ';

export interface ToolOptions {
  processes: Processes;
  program: string;
  /** Told once of a step that waits for others. Without it, a step gives up in the end. */
  onWait?: (task: string) => void;
}

/** Runs rainforest-fabric as an organisation's administrator. */
export class FabricTool {
  readonly run: (...args: string[]) => Promise<string>;
  readonly #folder: Folder;
  readonly #onWait: ToolOptions['onWait'];

  constructor(folder: Folder, organisation: string, { processes, program, onWait }: ToolOptions) {
    const env = {
      FABRIC_CFG_PATH: folder.path('config'),
      CORE_PEER_MSPCONFIGPATH: folder.identity(organisation, 'admin', 'msp'),
      RAINFOREST_KEYSTORE: folder.keystore(organisation, 'admin'),
    };
    this.run = (...args) => processes.run({ program, args, env });
    this.#folder = folder;
    this.#onWait = onWait;
  }

  /** Repeats an attempt while nodes come up. A chaincode's refusal ends it at once. */
  async persist<T>(task: string, attempt: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let attempts = 1; ; attempts++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        const refusal = ENDORSEMENT_FAILURE.exec(error.message)?.[1];
        if (refusal !== undefined && !PASSING_FAILURE.test(refusal)) {
          if (refusal.startsWith(NEEDS_APPROVAL))
            throw new RainforestError('NEEDS_APPROVAL', refusal.slice(NEEDS_APPROVAL.length));
          throw new RainforestError('FORBIDDEN', `Could not ${task}: ${refusal}`);
        }
        if (attempts === 20) this.#onWait?.(`Still trying to ${task} (${error.message})`);
        if (!this.#onWait && performance.now() > deadline) {
          throw new RainforestError(
            'UNAVAILABLE',
            `Could not ${task}: ${error.message}. The logs are in ${this.#folder.path('logs')}.`,
          );
        }
      }
      await sleep(attempts < 20 ? FIRST_DELAY_MS : LONGEST_DELAY_MS);
    }
  }
}

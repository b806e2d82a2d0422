import { setTimeout as sleep } from 'node:timers/promises';
import { RainforestError } from '@rainforest/client/errors';
import type { Chaincode, Layout } from './layout.ts';
import type { NetworkFile } from './network-file.ts';
import { CommandError, type Processes } from './processes.ts';

const PATIENCE_MS = 90_000;
const RETRY_DELAY_MS = 100;

// How the peer's command reports a failed endorsement, and how the peer's own failures begin within that.
const ENDORSEMENT_FAILURE = /^endorsement failure during \w+\. response: status:\d+ message:"(.*)"/;
const PEER_FAILURE = /^(error in simulation|make sure the chaincode|channel ')/;

interface Definition {
  name: string;
  version: string;
  sequence: number;
}

/**
 * Acts as the organisation's administrator. Each step looks before it acts, so a start that was interrupted
 * goes on where it stopped, and each is repeated while the nodes come up.
 */
export class Administrator {
  readonly #layout: Layout;
  readonly #channel: string;
  readonly #organisation: string;
  readonly #fabric: (...args: string[]) => Promise<string>;

  constructor(layout: Layout, network: NetworkFile, processes: Processes, program: string) {
    this.#layout = layout;
    this.#channel = network.libraryId;
    this.#organisation = network.organisations[0].name;
    const env = {
      FABRIC_CFG_PATH: layout.path('config'),
      CORE_PEER_MSPCONFIGPATH: layout.identity(this.#organisation, 'admin', 'msp'),
    };
    this.#fabric = (...args) => processes.run({ program, args, env });
  }

  async joinChannel(): Promise<void> {
    const block = this.#layout.genesisBlock;
    const tls = this.#layout.identity(this.#organisation, 'admin', 'tls');
    await Promise.all([
      this.#persist('join the orderer to the channel', () =>
        this.#fabric('join', this.#layout.address('ordererAdmin'), tls, block),
      ),
      this.#persist('join the peer to the channel', async () => {
        const joined = await this.#fabric('peer', 'channel', 'list');
        if (!joined.includes(this.#channel)) await this.#fabric('peer', 'channel', 'join', '-b', block);
      }),
    ]);
  }

  /** Commits the chaincode's next definition, unless the current one has this version. */
  define(name: Chaincode, version: string, packageId: string): Promise<void> {
    return this.#persist(`define the chaincode ${name}`, async () => {
      const committed = await this.#inspect<{ chaincode_definitions?: Definition[] }>('querycommitted');
      const current = committed.chaincode_definitions?.find((definition) => definition.name === name);
      if (current?.version === version) return;

      const next = ['-n', name, '-v', version, '--sequence', String((current?.sequence ?? 0) + 1)];
      const readiness = await this.#inspect<{ approvals: Record<string, boolean> }>(
        'checkcommitreadiness',
        ...next,
      );
      if (!readiness.approvals[this.#organisation]) {
        await this.#lifecycle('approveformyorg', ...next, '--package-id', packageId, ...this.#ordering);
      }
      await this.#lifecycle('commit', ...next, ...this.#ordering);
    });
  }

  async query(chaincode: string, name: string, ...args: string[]): Promise<string> {
    const output = await this.#call(['query'], chaincode, name, args);
    return output.slice(0, -1); // The command adds a line break.
  }

  /** Resolves once the transaction has committed. */
  async invoke(chaincode: string, name: string, ...args: string[]): Promise<void> {
    await this.#call(['invoke', '--waitForEvent', ...this.#ordering], chaincode, name, args);
  }

  #call(verb: string[], chaincode: string, name: string, args: string[]): Promise<string> {
    const call = ['-C', this.#channel, '-n', chaincode, '-c', JSON.stringify({ Args: [name, ...args] })];
    return this.#persist(`call ${name} of ${chaincode}`, () =>
      this.#fabric('peer', 'chaincode', ...verb, ...call),
    );
  }

  #lifecycle(...args: string[]): Promise<string> {
    return this.#fabric('peer', 'lifecycle', 'chaincode', ...args, '-C', this.#channel);
  }

  async #inspect<T>(...args: string[]): Promise<T> {
    return JSON.parse(await this.#lifecycle(...args, '--output', 'json')) as T;
  }

  get #ordering(): string[] {
    const { authority } = this.#layout.tls(this.#organisation, 'orderer');
    return ['-o', this.#layout.address('orderer'), '--tls', '--cafile', authority];
  }

  async #persist<T>(task: string, attempt: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        const refusal = ENDORSEMENT_FAILURE.exec(error.message)?.[1];
        if (refusal !== undefined && !PEER_FAILURE.test(refusal)) {
          throw new RainforestError('INTERNAL', `Could not ${task}: ${refusal}`);
        }
        if (performance.now() > deadline) {
          const logs = this.#layout.path('logs');
          throw new RainforestError(
            'UNAVAILABLE',
            `Could not ${task}: ${error.message}. The logs are in ${logs}.`,
          );
        }
      }
      await sleep(RETRY_DELAY_MS);
    }
  }
}

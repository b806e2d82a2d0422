import { ChannelClient, majorityOf } from './channel-client.ts';
import type { ToolOptions } from './fabric-tool.ts';
import type { Chaincode, Layout } from './layout.ts';
import type { NetworkFile } from './network-file.ts';

interface Definition {
  name: string;
  version: string;
  sequence: number;
}

interface Approvals {
  approvals: Record<string, boolean>;
}

/** Defines and calls chaincode as the organisation's administrator. A step that was interrupted can be repeated. */
export class Administrator {
  readonly channel: ChannelClient;

  constructor(layout: Layout, network: NetworkFile, options: ToolOptions) {
    this.channel = new ChannelClient(layout, network, options);
  }

  /** Approves this version, and commits it once a majority has. Returns whether it is the chaincode's now. */
  define(name: Chaincode, version: string, packageId: string): Promise<boolean> {
    const { channel } = this;
    return channel.tool.persist(`define the chaincode ${name}`, async () => {
      const committed = await this.#inspect<{ chaincode_definitions?: Definition[] }>('querycommitted');
      const current = committed.chaincode_definitions?.find((definition) => definition.name === name);
      const isCurrent = current?.version === version;
      const definition = [
        '-n',
        name,
        '-v',
        version,
        '--sequence',
        String((current?.sequence ?? 0) + (isCurrent ? 0 : 1)),
      ];
      const { approvals } = await this.#inspect<Approvals>(
        ...(isCurrent ? ['querycommitted', '-n', name] : ['checkcommitreadiness', ...definition]),
      );
      if (!approvals[channel.organisation]) {
        await this.#lifecycle(
          'approveformyorg',
          ...definition,
          '--package-id',
          packageId,
          ...channel.ordering(),
        );
      }
      if (isCurrent) return true;
      const members = Object.keys(approvals);
      const agreed = members.filter(
        (member) => approvals[member] === true || member === channel.organisation,
      );
      if (agreed.length < majorityOf(members)) return false;
      await this.#lifecycle(
        'commit',
        ...definition,
        ...channel.ordering(),
        ...(await channel.endorsing(agreed)),
      );
      return true;
    });
  }

  async query(chaincode: string, name: string, ...args: string[]): Promise<string> {
    const output = await this.#call(chaincode, name, args, () => Promise.resolve(['query']));
    return output.slice(0, -1); // The command adds a line break.
  }

  /** Resolves once the transaction has committed. */
  async invoke(chaincode: string, name: string, ...args: string[]): Promise<void> {
    const { channel } = this;
    await this.#call(chaincode, name, args, async () => {
      const endorsers = await this.#inspect<Approvals>('querycommitted', '-n', 'library');
      const upToDate = Object.keys(endorsers.approvals).filter((member) => endorsers.approvals[member]);
      return ['invoke', '--waitForEvent', ...channel.ordering(), ...(await channel.endorsing(upToDate))];
    });
  }

  #call(chaincode: string, name: string, args: string[], verb: () => Promise<string[]>): Promise<string> {
    const call = ['-C', this.channel.name, '-n', chaincode, '-c', JSON.stringify({ Args: [name, ...args] })];
    return this.channel.tool.persist(`call ${name} of ${chaincode}`, async () =>
      this.channel.tool.run('peer', 'chaincode', ...(await verb()), ...call),
    );
  }

  #lifecycle(...args: string[]): Promise<string> {
    return this.channel.tool.run('peer', 'lifecycle', 'chaincode', ...args, '-C', this.channel.name);
  }

  async #inspect<T>(...args: string[]): Promise<T> {
    return JSON.parse(await this.#lifecycle(...args, '--output', 'json')) as T;
  }
}

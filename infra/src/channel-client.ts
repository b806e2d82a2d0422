import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { RainforestError } from '@rainforest/protocol/errors';
import { aliasAddress, answers, sitesOf } from './addresses.ts';
import type { Trust } from './certificates.ts';
import { FabricTool, type ToolOptions } from './fabric-tool.ts';
import { finish, flush, UNFINISHED } from './files.ts';
import type { Layout } from './layout.ts';
import {
  type Anchor,
  FOUNDER,
  type NetworkFile,
  ownName,
  type Partner,
  requireNetworkFile,
} from './network-file.ts';
import { CommandError } from './processes.ts';

interface Block extends Anchor {
  /** Empty unless it holds a configuration. */
  trusts: Record<string, Trust>;
}

export const majorityOf = (members: string[]): number => Math.floor(members.length / 2) + 1;

/** The channel, as one organisation's administrator reaches it. Each step looks before it acts. */
export class ChannelClient {
  readonly name: string;
  readonly organisation: string;
  readonly tool: FabricTool;
  readonly #layout: Layout;

  constructor(layout: Layout, network: NetworkFile, options: ToolOptions) {
    this.name = network.libraryId;
    this.organisation = ownName(network);
    this.tool = new FabricTool(layout, this.organisation, options);
    this.#layout = layout;
  }

  /** The options that name an orderer. */
  ordering(organisation = this.organisation): string[] {
    return [
      '-o',
      aliasAddress('orderer', organisation),
      '--tls',
      '--cafile',
      this.#layout.authority(organisation),
    ];
  }

  /** The options that name the peers of those organisations that are up. */
  async endorsing(organisations: string[]): Promise<string[]> {
    const options = (await this.#sites()).map(async (site) =>
      organisations.includes(site.name) && (await answers(site, 'peer'))
        ? [
            '--peerAddresses',
            aliasAddress('peer', site.name),
            '--tlsRootCertFiles',
            this.#layout.authority(site.name),
          ]
        : [],
    );
    return (await Promise.all(options)).flat();
  }

  configuration(): Promise<Block> {
    return this.#look('config');
  }

  async members(): Promise<string[]> {
    return Object.keys((await this.configuration()).trusts);
  }

  /** Which of each member's identities the channel accepts. */
  async trusts(): Promise<Record<string, Trust>> {
    return (await this.tool.persist('read the channel’s configuration', () => this.configuration())).trusts;
  }

  async fetch(which: 'config' | 'newest' | 'oldest', file: string, from?: string): Promise<Block> {
    await this.tool.run('peer', 'channel', 'fetch', which, file, '-c', this.name, ...this.ordering(from));
    return JSON.parse(await this.tool.run('inspect', file)) as Block;
  }

  /** Submits a change of the configuration. */
  async update(file: string): Promise<void> {
    await this.tool.run('peer', 'channel', 'update', '-f', file, '-c', this.name, ...this.ordering());
  }

  /** 0 while the peer has yet to reach the configuration that trusts this administrator. */
  async peerHeight(): Promise<number> {
    try {
      const info = await this.tool.run('peer', 'channel', 'getinfo', '-c', this.name);
      return Number(/"height":(\d+)/.exec(info)?.[1]);
    } catch (error) {
      if (error instanceof CommandError && error.message.includes('access denied')) return 0;
      throw error;
    }
  }

  /** A newcomer gets the ledger over TLS, which is classical. From the anchor on, its peer can check each block. */
  async requireAnchor({ number, hash }: Anchor): Promise<void> {
    const file = this.#layout.path('config', 'anchor.block');
    const found = await this.tool.persist('read the peer’s ledger', async () => {
      if ((await this.peerHeight()) <= number) return undefined;
      await this.tool.run('peer', 'channel', 'fetch', String(number), file, '-c', this.name);
      return JSON.parse(await this.tool.run('inspect', file)) as Block;
    });
    if (found?.hash === hash) return;
    throw new RainforestError(
      'DAMAGED',
      `Block ${number} of the ledger is not the one in this organisation's invitation. Someone may have posed as a member.`,
    );
  }

  /** Waits until another organisation's orderer lets this one in, and keeps the blocks with which its nodes join. */
  async awaitAdmission(onUp: () => void): Promise<void> {
    const { genesisBlock, admissionBlock } = this.#layout;
    await this.tool.persist('reach its own nodes', async () => {
      const [own] = await this.#sites();
      if (!(await answers(own, 'orderer')) || !(await answers(own, 'peer')))
        throw new CommandError('they do not answer');
    });
    onUp();
    while (!existsSync(admissionBlock)) {
      for (const { name } of (await this.#sites()).slice(1)) {
        try {
          await this.fetch('oldest', genesisBlock, name);
          await this.fetch('config', admissionBlock + UNFINISHED, name);
        } catch (error) {
          if (error instanceof CommandError) continue;
          throw error;
        }
        await Promise.all([genesisBlock, admissionBlock + UNFINISHED].map(flush));
        return finish(admissionBlock);
      }
      await sleep(1000);
    }
  }

  async join(): Promise<void> {
    const { genesisBlock, admissionBlock } = this.#layout;
    const { run } = this.tool;
    const tls = this.#layout.identity(this.organisation, 'admin', 'tls');
    await Promise.all([
      this.tool.persist('join the orderer to the channel', () =>
        run(
          'join',
          this.#layout.address('ordererAdmin'),
          tls,
          this.organisation === FOUNDER ? genesisBlock : admissionBlock,
        ),
      ),
      this.tool.persist('join the peer to the channel', async () => {
        if (!(await run('peer', 'channel', 'list')).includes(this.name))
          await run('peer', 'channel', 'join', '-b', genesisBlock);
      }),
    ]);
  }

  /** Waits until the peer has the orderer's blocks. That takes a while after a restore, or for a newcomer. */
  async catchUp(onBehind?: () => void): Promise<void> {
    const { number } = await this.tool.persist('reach the ordering service', () => this.#look('newest'));
    for (let round = 0; ; round++) {
      if ((await this.tool.persist('read the peer’s ledger', () => this.peerHeight())) > number) return;
      if (round === 2) onBehind?.();
      await sleep(Math.min(100 * 2 ** round, 1000));
    }
  }

  /** Read each time, since organisations can join while a start waits. */
  async #sites(): Promise<[Partner, ...Partner[]]> {
    return sitesOf(this.#layout, await requireNetworkFile(this.#layout.root));
  }

  async #look(which: 'config' | 'newest'): Promise<Block> {
    const file = this.#layout.path('config', `${randomUUID()}.block`);
    return this.fetch(which, file).finally(() => rm(file, { force: true }));
  }
}

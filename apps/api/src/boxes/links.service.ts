import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { Turns } from '@rainforest/protocol/turns';
import { lastPartOf, type Store, type Value } from '@rainforest/store';
import { HourlyTask } from '../hourly-task.ts';
import { STORE } from '../settings.ts';

const LINKS = 'links/';
/** Holds the ids of each holder's latest links, newest first. Only the first can be waiting. */
const LATEST = 'latest-links/';
const MAX_LINK_SIZE = 1024;
/** What a link leaves behind once it is claimed, so that its maker can learn of that. */
const USED = Buffer.alloc(0);
const REMEMBERED = { links: 8, ms: 24 * 3_600_000 };
/** What a link holds for the moment between its withdrawal and its deletion. */
const WITHDRAWN = Buffer.of(0);

const isUsed = (link: Value | undefined): boolean => link?.contents.equals(USED) ?? false;
const isFresh = ({ writtenAt }: Value): boolean =>
  Date.now() < writtenAt.getTime() + Max.LINK_MINUTES * 60_000;
const isLive = (link: Value | undefined): link is Value =>
  link !== undefined && !isUsed(link) && !link.contents.equals(WITHDRAWN) && isFresh(link);
const idsIn = (latest: Value | undefined): string[] => latest?.contents.toString().split(' ') ?? [];

const gone = (): RainforestError =>
  new RainforestError(
    'NOT_FOUND',
    'This link has been used, has expired, or was replaced by a newer one. Make a new one on your other device.',
  );

/** Hands a few encrypted bytes from one device to another, once. Those that nobody fetched are deleted. */
@Injectable()
export class LinksService extends HourlyTask implements OnApplicationBootstrap {
  @Inject(STORE) private readonly store!: Store;
  private readonly turns = new Turns();

  onApplicationBootstrap(): Promise<void> {
    return this.attempt();
  }

  async offer(holder: string, id: string, contents: Buffer): Promise<void> {
    if (contents.length > MAX_LINK_SIZE)
      throw new RainforestError('TOO_LARGE', 'A link may be at most 1 KiB.');
    await this.turns.take(holder, async () => {
      if (await this.store.get(LINKS + id))
        throw new RainforestError('CONFLICT', 'That link exists already.');
      const used = await this.cancelAll(idsIn(await this.store.get(LATEST + holder)));
      for (const oldest of used.splice(REMEMBERED.links)) await this.store.delete(LINKS + oldest);
      await this.store.put(LATEST + holder, [Buffer.from([id, ...used].join(' '))]);
      await this.store.put(LINKS + id, [contents]);
    });
  }

  async state(id: string): Promise<{ waiting: boolean; used: boolean }> {
    const link = await this.store.get(LINKS + id);
    return { waiting: isLive(link), used: isUsed(link) };
  }

  async claim(id: string): Promise<Buffer> {
    const link = await this.store.get(LINKS + id);
    // A deletion does not tell which of two callers came first, and a swap does.
    if (!isLive(link) || !(await this.store.swap(LINKS + id, link.version, USED))) throw gone();
    return link.contents;
  }

  /** Deletes a link, unless it has been used. */
  async cancel(id: string): Promise<void> {
    const link = await this.store.get(LINKS + id);
    if (link && !isUsed(link) && (await this.store.swap(LINKS + id, link.version, WITHDRAWN)))
      await this.store.delete(LINKS + id);
  }

  async deleteAll(holder: string): Promise<void> {
    for (const id of idsIn(await this.store.get(LATEST + holder))) await this.store.delete(LINKS + id);
    await this.store.delete(LATEST + holder);
  }

  protected async run(): Promise<void> {
    for await (const { key } of this.store.list(LATEST)) {
      const holder = lastPartOf(key);
      await this.turns.take(holder, async () => {
        const latest = await this.store.get(LATEST + holder);
        if (!latest || isFresh(latest)) return;
        const used = await this.cancelAll(idsIn(latest));
        if (used.length === 0 || Date.now() > latest.writtenAt.getTime() + REMEMBERED.ms)
          await this.deleteAll(holder);
      });
    }
  }

  /** Returns those that had been used. */
  private async cancelAll(ids: string[]): Promise<string[]> {
    const used = [];
    for (const id of ids) {
      await this.cancel(id);
      if ((await this.state(id)).used) used.push(id);
    }
    return used;
  }
}

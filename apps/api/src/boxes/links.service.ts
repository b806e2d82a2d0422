import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RainforestError } from '@rainforest/client/errors';
import { LINK_MINUTES } from '@rainforest/client/reading/limits';
import { lastPartOf, type Store, Turns, type Value } from '@rainforest/store';
import { HourlyTask } from '../hourly-task.ts';
import { STORE } from '../settings.ts';

const LINKS = 'links/';
/** Holds the id of each holder's latest link, since she may have only one. */
const LATEST = 'latest-links/';
const MAX_LINK_SIZE = 1024;
const CLAIMED = Buffer.alloc(0);

const isLive = (link: Value | undefined): link is Value =>
  link !== undefined &&
  link.contents.length > 0 &&
  Date.now() < link.writtenAt.getTime() + LINK_MINUTES * 60_000;

const gone = (): RainforestError =>
  new RainforestError(
    'NOT_FOUND',
    'This link has been used or has expired. Make a new one on your other device.',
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
      await this.withdraw(holder);
      await this.store.put(LATEST + holder, [Buffer.from(id)]);
      await this.store.put(LINKS + id, [contents]);
    });
  }

  async isWaiting(id: string): Promise<boolean> {
    return isLive(await this.store.get(LINKS + id));
  }

  async claim(id: string): Promise<Buffer> {
    const link = await this.store.get(LINKS + id);
    // A deletion does not tell which of two callers came first, and a swap does.
    if (!isLive(link) || !(await this.store.swap(LINKS + id, link.version, CLAIMED))) throw gone();
    await this.cancel(id);
    return link.contents;
  }

  async cancel(id: string): Promise<void> {
    await this.store.delete(LINKS + id);
  }

  /** Ends the holder's link, if she has one. */
  async withdraw(holder: string): Promise<void> {
    const latest = await this.store.get(LATEST + holder);
    if (latest) await this.cancel(latest.contents.toString());
    await this.store.delete(LATEST + holder);
  }

  protected async run(): Promise<void> {
    for await (const { key } of this.store.list(LATEST)) {
      const holder = lastPartOf(key);
      await this.turns.take(holder, async () => {
        if (!isLive(await this.store.get(LATEST + holder))) await this.withdraw(holder);
      });
    }
  }
}

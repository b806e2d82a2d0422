import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RainforestError } from '@rainforest/client/errors';
import { LINK_MINUTES } from '@rainforest/client/reading/limits';
import { HourlyTask } from '../hourly-task.ts';
import { type Box, BOX_STORE, type BoxStore } from './box-store.ts';
import { Turns } from './turns.ts';

const LINKS = 'links';
/** Holds the id of each holder's latest link, since she may have only one. */
const LATEST = 'latest-links';
const MAX_LINK_SIZE = 1024;

const isLive = (link: Box | undefined): link is Box =>
  link !== undefined && Date.now() < link.writtenAt.getTime() + LINK_MINUTES * 60_000;

const gone = (): RainforestError =>
  new RainforestError(
    'NOT_FOUND',
    'This link has been used or has expired. Make a new one on your other device.',
  );

/** Hands a few encrypted bytes from one device to another, once. Those that nobody fetched are deleted. */
@Injectable()
export class LinksService extends HourlyTask implements OnApplicationBootstrap {
  @Inject(BOX_STORE) private readonly store!: BoxStore;
  private readonly turns = new Turns();

  onApplicationBootstrap(): Promise<void> {
    return this.attempt();
  }

  async offer(holder: string, id: string, contents: Buffer): Promise<void> {
    if (contents.length > MAX_LINK_SIZE)
      throw new RainforestError('TOO_LARGE', 'A link may be at most 1 KiB.');
    await this.turns.take(holder, async () => {
      if (await this.store.read(LINKS, id))
        throw new RainforestError('CONFLICT', 'That link exists already.');
      await this.withdraw(holder);
      await this.store.write(LATEST, holder, Buffer.from(id));
      await this.store.write(LINKS, id, contents);
    });
  }

  async isWaiting(id: string): Promise<boolean> {
    return isLive(await this.store.read(LINKS, id));
  }

  async claim(id: string): Promise<Buffer> {
    const link = await this.store.read(LINKS, id);
    if ((await this.store.delete(LINKS, id)) && isLive(link)) return link.contents;
    throw gone();
  }

  async cancel(id: string): Promise<void> {
    await this.store.delete(LINKS, id);
  }

  /** Ends the holder's link, if she has one. */
  async withdraw(holder: string): Promise<void> {
    const latest = await this.store.read(LATEST, holder);
    if (latest) await this.cancel(latest.contents.toString());
    await this.store.delete(LATEST, holder);
  }

  protected async run(): Promise<void> {
    for (const holder of await this.store.names(LATEST)) {
      await this.turns.take(holder, async () => {
        if (!isLive(await this.store.read(LATEST, holder))) await this.withdraw(holder);
      });
    }
  }
}

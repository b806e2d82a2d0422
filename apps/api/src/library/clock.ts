import { Inject, Injectable } from '@nestjs/common';
import { HourlyTask } from '../hourly-task.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';

/** Keeps the time that the ledger records moving while nobody writes. */
@Injectable()
export class Clock extends HourlyTask {
  @Inject(RELAY) private readonly relay!: Relay;

  protected run(): Promise<void> {
    return this.relay.tick();
  }
}

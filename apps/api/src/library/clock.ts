import { Inject, Injectable } from '@nestjs/common';
import { HourlyTask } from '../hourly-task.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';

/** Lets reads follow a clock that was set back, while nobody writes. A write would see to that itself. */
@Injectable()
export class Clock extends HourlyTask {
  @Inject(RELAY) private readonly relay!: Relay;

  protected run(): Promise<void> {
    return this.relay.mendClock();
  }
}

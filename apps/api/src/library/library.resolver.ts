import { Inject } from '@nestjs/common';
import { Query, Resolver, Subscription } from '@nestjs/graphql';
import { storedDenomination } from '@rainforest/protocol/currencies';
import { isoTime } from '@rainforest/protocol/iso-time';
import type { BackupTrouble } from '@rainforest/store';
import { DateTime } from '../graphql/date-time.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { Backups, BackupTroubles } from './backups.ts';
import { Library, Rotation } from './library.model.ts';
import { LibraryService } from './library.service.ts';
import { Rotations } from './rotations.ts';

@Resolver()
export class LibraryResolver {
  @Inject(LibraryService) private readonly service!: LibraryService;
  @Inject(Backups) private readonly backups!: Backups;
  @Inject(Rotations) private readonly rotations!: Rotations;
  @Inject(SETTINGS) private readonly settings!: Settings;

  @Query(() => Library, { description: 'The library that this server runs.' })
  async library(): Promise<Library> {
    const [identity, { facts }] = await Promise.all([this.service.identity(), this.service.state()]);
    const demo = this.settings.demo !== undefined;
    if (!facts) return { ...identity, demo, facts: null };
    const { bank, seller } = facts;
    return {
      ...identity,
      demo,
      facts: {
        ...facts,
        ...storedDenomination(facts),
        paymentsBuyMonths: !facts.paymentsToBalance,
        bank: bank ?? null,
        seller: seller && seller.name + seller.address + seller.taxNumber ? seller : null,
        taxRate: seller?.taxRate ?? 0,
        foundedAt: isoTime(facts.foundedAt),
        dueAt: isoTime(facts.dueAt),
      },
    };
  }

  @Query(() => DateTime, {
    nullable: true,
    description: 'When the last backup was made, or null if none was.',
  })
  async lastBackupAt(): Promise<string | null> {
    return (await this.backups.last())?.toISOString() ?? null;
  }

  @Query(() => BackupTroubles, {
    nullable: true,
    description: 'What is wrong with the continuous backup. Null if it is up to date, or none is kept.',
  })
  backupTrouble(): Promise<BackupTrouble | null> {
    return this.backups.trouble();
  }

  @Subscription(() => Rotation, {
    description: 'Each rotation of the keys from now on. Tickets from before it no longer open anything.',
    resolve: (rotation: Rotation) => rotation,
  })
  keysRotated(): Promise<AsyncIterable<Rotation>> {
    return this.rotations.subscribe();
  }
}

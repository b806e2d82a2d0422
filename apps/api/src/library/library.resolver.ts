import { Inject } from '@nestjs/common';
import { Query, Resolver } from '@nestjs/graphql';
import { isoTime } from '../iso-time.ts';
import { Library } from './library.model.ts';
import { LibraryService } from './library.service.ts';

@Resolver()
export class LibraryResolver {
  @Inject(LibraryService) private readonly service!: LibraryService;

  @Query(() => Library, { description: 'The library that this server runs.' })
  async library(): Promise<Library> {
    const [identity, { facts }] = await Promise.all([this.service.identity(), this.service.state()]);
    if (!facts) return { ...identity, facts: null };
    return {
      ...identity,
      facts: { ...facts, foundedAt: isoTime(facts.foundedAt), dueAt: isoTime(facts.dueAt) },
    };
  }
}

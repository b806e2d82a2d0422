import { Inject, Module, type Type } from '@nestjs/common';
import { Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Declaration, declaredActions } from '@rainforest/protocol/declarations';
import type { Request } from 'express';
import { ArchiveModule } from '../archive/archive.module.ts';
import { Argument } from '../graphql/argument.ts';
import { Base64 } from '../graphql/base64.ts';
import { LibraryModule } from '../library/library.module.ts';
import { NamesModule } from '../names/names.module.ts';
import { ActionsService } from './actions.service.ts';

/** One method of the service as a GraphQL field: a query if it has no side effects, and otherwise a mutation. */
function resolverFor({ method, reads, description: purpose }: Declaration): Type {
  const { localName: name, input, output } = method;
  const Operation = reads ? Query : Mutation;
  const description = `${purpose}\n\nAnswers with a SealedReply that holds \`${output.name}\` or a refusal.`;
  const argument = {
    name: 'request',
    type: () => Base64,
    description: `A SealedRequest that holds \`${input.name}\`.`,
  };

  @Resolver()
  class ActionResolver {
    @Inject(ActionsService) private readonly actions!: ActionsService;

    @Operation(() => Base64, { name, description })
    async resolve(
      @Argument(argument) request: Uint8Array,
      @Context('req') caller: Request,
    ): Promise<Uint8Array> {
      if (name === 'register') await this.actions.countRegistration(caller);
      return reads ? this.actions.read(name, request) : this.actions.write(name, request);
    }
  }
  return ActionResolver;
}

@Module({
  imports: [ArchiveModule, LibraryModule, NamesModule],
  providers: [ActionsService, ...declaredActions().map(resolverFor)],
  exports: [ActionsService],
})
export class ActionsModule {}

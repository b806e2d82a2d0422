import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import { RainforestError } from '@rainforest/protocol/errors';
import type { LibraryService } from '@rainforest/protocol/messages';
import type { GraphQLResolveInfo } from 'graphql';
import { DEMO, type Demo } from './demo.ts';

type ActionName = keyof typeof LibraryService.method;

/** The actions by which one visitor could shut the next out of the demo's reader or librarian. */
const REFUSED: Partial<Record<ActionName, string>> = {
  replaceKeys: 'replace an account’s keys',
  changeAlgorithm: 'change an account’s algorithm',
  retireAlgorithms: 'retire algorithms',
  closeAccount: 'close accounts',
  setSuspended: 'suspend members',
  setRoles: 'change roles',
  moveMonths: 'move a member’s months',
  appointSteward: 'appoint a steward',
  dismissSteward: 'dismiss its steward',
  propose: 'form a committee',
};

/** A sealed request does not show whose account it concerns, so these are refused for every account. */
@Injectable()
export class SharedAccountsGuard implements CanActivate {
  @Inject(DEMO) private readonly demo!: Demo;

  canActivate(context: ExecutionContext): boolean {
    if (context.getType<GqlContextType>() !== 'graphql') return true;
    const { fieldName } = GqlExecutionContext.create(context).getInfo<GraphQLResolveInfo>();
    const refused = REFUSED[fieldName as ActionName];
    if (!refused || !this.demo.isStocked()) return true;
    throw new RainforestError(
      'FORBIDDEN',
      `Everyone shares this demo, so it does not ${refused}. A library of your own does.`,
    );
  }
}

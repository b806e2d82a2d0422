import { Controller, type DynamicModule, Get, Header, Inject, Module, Param } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { DemoKeys, LedgerBlock, LedgerHeight } from '@rainforest/protocol/demo';
import { RainforestError } from '@rainforest/protocol/errors';
import { pathNumber } from '../http/parameters.ts';
import { DEMO, type Demo } from './demo.ts';
import { SharedAccountsGuard } from './shared-accounts.guard.ts';

@Controller('demo')
class DemoController {
  @Inject(DEMO) private readonly demo!: Demo;

  @Get('keys')
  @Header('Cache-Control', 'no-store')
  keys(): Promise<DemoKeys> {
    return this.demo.keys();
  }

  @Get('blocks')
  @Header('Cache-Control', 'no-store')
  async height(): Promise<LedgerHeight> {
    return { height: await this.demo.blocks.height() };
  }

  @Get('blocks/:number')
  @Header('Cache-Control', 'no-store')
  async block(@Param('number') text: string): Promise<LedgerBlock> {
    const number = pathNumber('number of a block', text);
    if (number < (await this.demo.blocks.height())) return this.demo.blocks.block(number);
    throw new RainforestError('NOT_FOUND', `The ledger has no block ${number} yet.`);
  }
}

/** A real library does not load this module, so it has none of these routes and refusals. */
@Module({ controllers: [DemoController], providers: [{ provide: APP_GUARD, useClass: SharedAccountsGuard }] })
export class DemoModule {
  static with(demo: Demo): DynamicModule {
    return { module: DemoModule, providers: [{ provide: DEMO, useValue: demo }] };
  }
}

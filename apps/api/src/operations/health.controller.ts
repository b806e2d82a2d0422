import { Controller, Get, Header, Inject } from '@nestjs/common';
import { type HealthCheckResult, HealthCheckService, type HealthIndicatorResult } from '@nestjs/terminus';
import { Health } from './health.ts';

@Controller('healthz')
export class HealthController {
  @Inject(HealthCheckService) private readonly checks!: HealthCheckService;
  @Inject(Health) private readonly health!: Health;

  /** The failure is thrown, so that it answers as every other route does. */
  @Get()
  @Header('Cache-Control', 'no-store')
  check(): Promise<HealthCheckResult> {
    return this.checks.check([
      async (): Promise<HealthIndicatorResult> => {
        await this.health.require();
        return { ledger: { status: 'up' } };
      },
    ]);
  }
}

import { Controller, Get, Header, Inject } from '@nestjs/common';
import { type HealthCheckResult, HealthCheckService, type HealthIndicatorResult } from '@nestjs/terminus';
import { LibraryService } from '../library/library.service.ts';

@Controller('healthz')
export class HealthController {
  @Inject(HealthCheckService) private readonly health!: HealthCheckService;
  @Inject(LibraryService) private readonly library!: LibraryService;

  /** The ledger's failure is thrown, so that it answers as every other route does. */
  @Get()
  @Header('Cache-Control', 'no-store')
  check(): Promise<HealthCheckResult> {
    return this.health.check([
      async (): Promise<HealthIndicatorResult> => {
        await this.library.freshState();
        return { ledger: { status: 'up' } };
      },
    ]);
  }
}

import { Controller, Get, Header, Inject } from '@nestjs/common';
import { LibraryService } from './library.service.ts';

@Controller('healthz')
export class HealthController {
  @Inject(LibraryService) private readonly library!: LibraryService;

  @Get()
  @Header('Cache-Control', 'no-store')
  async check(): Promise<{ status: 'ok' }> {
    await this.library.freshState();
    return { status: 'ok' };
  }
}

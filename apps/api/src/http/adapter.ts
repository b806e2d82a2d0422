import { createServer, IncomingMessage } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';
import { createSecureServer, type TlsFiles } from './tls.ts';

/**
 * Once a server listens for upgrades, Node 20 hands it every offer of one. Java's client and `curl --http2` offer
 * HTTP/2 with an ordinary request, and expect an ordinary answer.
 */
class WebSocketsOnly extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export class HttpAdapter extends ExpressAdapter {
  readonly #tls: TlsFiles | undefined;

  constructor(tls: TlsFiles | undefined) {
    super();
    this.#tls = tls;
  }

  override initHttpServer(): void {
    const [options, app] = [{ IncomingMessage: WebSocketsOnly }, this.getInstance<Express>()];
    this.httpServer = (this.#tls ? createSecureServer(this.#tls, options) : createServer(options)).on(
      'request',
      app,
    );
  }
}

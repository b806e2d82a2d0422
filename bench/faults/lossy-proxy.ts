import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export interface LossyProxy {
  url: string;
  dropped: number;
  stop(): void;
}

/** Passes every request on to the run's own library, and cuts the connection in place of the answers that `drops` picks. */
export async function startLossyProxy(target: string, drops: () => boolean): Promise<LossyProxy> {
  // An idle connection stays open for as long as the API's header says.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    const { method, headers, url = '/' } = incoming;
    const forwarded = request(target + url, { method, headers }, (answer) => {
      // Its client may have been killed meanwhile.
      if (outgoing.destroyed) {
        answer.resume();
      } else if (drops()) {
        proxy.dropped++;
        answer.resume();
        outgoing.destroy();
      } else {
        pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => undefined);
      }
    });
    incoming.on('error', () => forwarded.destroy()).pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy: LossyProxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dropped: 0,
    stop() {
      server.close().closeAllConnections();
    },
  };
  return proxy;
}

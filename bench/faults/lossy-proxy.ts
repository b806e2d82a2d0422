import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** What the network loses of one exchange. */
export type Loss = 'nothing' | 'request' | 'answer';

export interface LossyProxy {
  url: string;
  /** Answers. */
  dropped: number;
  stop(): void;
}

/** Passes requests on to the run's own library, and cuts the connection where `lossOf` says. */
export async function startLossyProxy(target: string, lossOf: (body: Buffer) => Loss): Promise<LossyProxy> {
  // An idle connection stays open for as long as the API's header says.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    const { method, headers, url = '/' } = incoming;
    const cut = (): void => void outgoing.destroy();
    const forward = (body: Buffer): void => {
      const loss = lossOf(body);
      if (loss === 'request') {
        cut();
        return;
      }
      const forwarded = request(target + url, { method, headers }, (answer) => {
        // Its client may have been killed meanwhile.
        if (outgoing.destroyed) {
          answer.resume();
        } else if (loss === 'answer') {
          proxy.dropped++;
          answer.resume();
          cut();
        } else {
          pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => undefined);
        }
      });
      forwarded.on('error', cut).end(body);
    };
    buffer(incoming).then(forward, cut);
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

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

/** @typedef {{ path: string, headers: import('node:http').IncomingHttpHeaders, content: Buffer }} Answer */

/**
 * Stands in front of a library that the test started, and records all that passes in `traffic`, and its `requests` and `answers`.
 * While `intercept` is set, it may answer a sealed action in the API's place: it is given the action's name,
 * its bytes and `forward()`, and returns a sealed reply, `CUT` to drop the connection, or nothing to pass it on.
 * `target` may be a function that picks an address for each request.
 */
export async function startProxy(target, addedHeaders = {}) {
  const proxy = { traffic: [], requests: [], answers: /** @type {Answer[]} */ ([]), intercept: undefined };
  // It passes on the API's promise to keep an idle connection, so it must not close one sooner.
  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const { method, url: path } = incoming;
    const head = Buffer.from(`${path}\n${incoming.rawHeaders.join('\n')}\n`);
    const action = path === '/graphql' ? sealedActionOf(body) : undefined;
    proxy.traffic.push(head, body);
    proxy.requests.push({
      method,
      path,
      action: action?.name,
      size: body.length,
      get bytes() {
        return Buffer.concat([head, body]);
      },
    });
    async function forward() {
      const headers = { ...incoming.headers, ...addedHeaders };
      const [answer] = await once(
        request(new URL(incoming.url, typeof target === 'function' ? target() : target), {
          method,
          headers,
        }).end(body),
        'response',
      );
      const content = await buffer(answer);
      // A search of the traffic would see nothing in a compressed answer.
      const isGzipped = answer.headers['content-encoding'] === 'gzip' && content.length > 0;
      proxy.traffic.push(isGzipped ? gunzipSync(content) : content);
      proxy.answers.push({ path: incoming.url, headers: answer.headers, content });
      return { answer, content };
    }
    const reply = action && (await proxy.intercept?.({ ...action, forward }));
    if (reply === CUT) return outgoing.destroy();
    if (reply)
      return outgoing.end(JSON.stringify({ data: { reply: Buffer.from(reply).toString('base64') } }));
    const { answer, content } = await forward().catch(() => ({}));
    if (!answer) return outgoing.destroy();
    outgoing.writeHead(answer.statusCode, answer.headers).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

export const CUT = Symbol('cut');

/** Lets an action commit, and then answers nothing more. */
export function hideSuccessOf(proxy, hidden) {
  let committed = false;
  proxy.intercept = async ({ name, forward }) => {
    if (name === hidden) committed = Boolean(await forward());
    return committed ? CUT : undefined;
  };
}

function sealedActionOf(body) {
  const { query, variables } = JSON.parse(body);
  const name = /reply: (\w+)/.exec(query)?.[1];
  return name && { name, sealed: Buffer.from(variables.request, 'base64') };
}

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Stands in front of a library that the test started, and is set up wrongly in the ways given. */
export async function startFaultyProxy(
  target,
  {
    maxBody = Infinity,
    dropsRange = false,
    subPath = '',
    stripsPath = true,
    alterHtml = (html) => html,
    server = createServer(),
  } = {},
) {
  server.on('request', (incoming, outgoing) => {
    const refuse = (status) =>
      outgoing.writeHead(status, { 'content-type': 'text/html' }).end(`<h1>${status}</h1>`);
    if (!incoming.url.startsWith(`${subPath}/`)) return refuse(404);
    if (Number(incoming.headers['content-length']) > maxBody) return refuse(413);
    const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
    if (dropsRange) delete headers.range;
    const onward = request(target + incoming.url.slice(stripsPath ? subPath.length : 0), {
      method: incoming.method,
      headers,
    });
    onward.on('error', () => outgoing.destroy());
    incoming.pipe(onward).on('response', async (answer) => {
      const isHtml = incoming.method === 'GET' && answer.headers['content-type']?.startsWith('text/html');
      if (!isHtml) return answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      const html = alterHtml(String(await buffer(answer)));
      outgoing
        .writeHead(answer.statusCode, { ...answer.headers, 'content-length': Buffer.byteLength(html) })
        .end(html);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const scheme = 'setSecureContext' in server ? 'https' : 'http';
  return {
    url: `${scheme}://127.0.0.1:${server.address().port}${subPath}`,
    stop: () => server.close().closeAllConnections(),
  };
}

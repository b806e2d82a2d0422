import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { buffer } from 'node:stream/consumers';

const tagOf = (contents) => contents && `"${createHash('md5').update(contents).digest('hex')}"`;

/**
 * A bucket on loopback, with the faults of real ones. `refuse` may answer a request with `[status, code, details]`.
 * `env` is what its clients need.
 */
export async function mockS3(t, { refuse = () => undefined, ignored = [], tls } = {}) {
  const objects = new Map();
  async function answer(request, response) {
    const { method, headers } = request;
    const [{ pathname, searchParams }, body] = [new URL(request.url, 'http://s3'), await buffer(request)];
    const fail = (status, code, details = '') =>
      response.writeHead(status).end(`<Error><Code>${code}</Code>${details}</Error>`);
    const refusal = refuse({ method: searchParams.has('list-type') ? 'LIST' : method, headers });
    if (refusal) return fail(...refusal);
    const key = pathname.split('/').slice(2).join('/');
    const present = objects.get(key);
    if (searchParams.has('list-type')) {
      const listed = [...objects].filter(([name]) => name.startsWith(searchParams.get('prefix')));
      const entries = listed.map(
        ([name, { length }]) => `<Contents><Key>${name}</Key><Size>${length}</Size></Contents>`,
      );
      return response.end(`<ListBucketResult>${entries.join('')}</ListBucketResult>`);
    }
    if (method === 'DELETE') return (objects.delete(key), response.writeHead(204).end());
    if (method !== 'PUT')
      return present ? response.setHeader('ETag', tagOf(present)).end(present) : fail(404, 'NoSuchKey');
    const condition = (name) => !ignored.includes(name) && headers[name];
    if (
      (condition('if-none-match') && present) ||
      (condition('if-match') && headers['if-match'] !== tagOf(present))
    )
      return fail(412, 'PreconditionFailed');
    objects.set(key, body);
    return response.setHeader('ETag', tagOf(body)).end();
  }
  const server = (tls ? createSecureServer(tls, answer) : createServer(answer)).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const endpoint = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  return {
    objects,
    env: { AWS_ENDPOINT_URL: endpoint, AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' },
  };
}

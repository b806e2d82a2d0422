import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export const X25519MLKEM768 = 0x11ec;
const KEY_SHARE = 51;

/** The group that a TLS 1.3 ServerHello has chosen (RFC 8446, section 4.1.3). */
function groupIn(record) {
  const sessionId = 5 + 4 + 2 + 32;
  let at = sessionId + 1 + record[sessionId] + 2 + 1 + 2;
  while (record.readUint16BE(at) !== KEY_SHARE) at += 4 + record.readUint16BE(at + 2);
  return record.readUint16BE(at + 4);
}

/** Passes connections on to one of a test's own nodes. `group` resolves with the first one's key exchange. */
export async function tap(address) {
  const { promise: group, resolve } = Promise.withResolvers();
  const sockets = [];
  const server = createServer((client) => {
    const node = connect(Number(address.split(':')[1]), '127.0.0.1');
    sockets.push(client, node);
    node.once('data', (record) => resolve(groupIn(record)));
    client.on('error', () => node.destroy()).pipe(node);
    node.on('error', () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    group,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

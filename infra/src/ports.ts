import { once } from 'node:events';
import { createServer } from 'node:net';
import { RainforestError } from '@rainforest/protocol/errors';
import { type Layout, type Listener, PORT_OFFSETS } from './layout.ts';

const RESERVED_PORTS = 40;
export const HIGHEST_PORT = 65535 - RESERVED_PORTS;

/** Checks the library's own port on `host`, and the network's ports after it. */
export async function requireFreePorts(host: string, layout: Layout): Promise<void> {
  const { port } = layout.listening;
  if (!Number.isInteger(port) || port < 1 || port > HIGHEST_PORT) {
    throw new RainforestError('BAD_INPUT', `The port must be a whole number from 1 to ${HIGHEST_PORT}.`);
  }
  const advice = `A library needs ports ${port} to ${port + RESERVED_PORTS}; choose others with --port.`;
  await requireFree(host, port, advice);
  // The steward's two are needed only where it runs, and whoever listens on them reports a clash.
  for (const listener of (Object.keys(PORT_OFFSETS) as Listener[]).filter(
    (name) => !/^(?:steward|innerApi)$/.test(name),
  ))
    await requireFree(layout.host(listener), layout.port(listener), advice);
}

async function requireFree(host: string, port: number, advice: string): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new RainforestError('CONFLICT', `Port ${port} is already in use. ${advice}`);
    throw new RainforestError('BAD_INPUT', `Cannot listen on ${host}, port ${port} (${message}).`, { cause });
  }
  await once(server.close(), 'close');
}

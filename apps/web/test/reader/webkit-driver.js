// Drives WebKitGTK, the engine of Safari, through its own WebDriver server. Playwright cannot drive this build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

const isInstalled = (program) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

/** A test's `skip` option. */
export const withoutWebKit =
  !['WebKitWebDriver', 'xvfb-run'].every(isInstalled) &&
  'WebKit is absent. On Debian, install webkit2gtk-driver, xvfb and xauth.';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  // In a process group of its own, so that its display and its browser end with it.
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => process.kill(-driver.pid);
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
    session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const act = (source) => call(`${session}/actions`, { actions: [source] });
  return {
    visit: (url) => call(`${session}/url`, { url }),
    evaluate: (code, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    /** Presses at the first point, and lets go at the last. */
    press(...points) {
      const [first, ...rest] = points.map(({ x, y }) => ({
        type: 'pointerMove',
        x: Math.round(x),
        y: Math.round(y),
      }));
      const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
      return act({ type: 'pointer', id: 'pointer', actions });
    },
    type(keys) {
      const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return act({ type: 'key', id: 'keyboard', actions });
    },
    stop: () => call(session, undefined, 'DELETE').finally(stop),
  };
}

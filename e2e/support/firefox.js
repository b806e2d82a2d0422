// Drives Debian's Firefox through WebDriver BiDi, with the methods of the WebKit driver. Playwright needs a build of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const PROGRAM = process.env.FIREFOX ?? 'firefox-esr';

/** A test's `skip` option. */
export const withoutFirefox =
  spawnSync(PROGRAM, ['--version']).status !== 0 &&
  'Firefox is absent. On Debian, install firefox-esr, or set FIREFOX.';

/** Its background services are off, and whatever is not for loopback goes to a proxy that hangs up. */
const preferences = (proxyPort) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
});

async function addressOf(firefox) {
  for await (const line of createInterface({ input: firefox.stderr })) {
    const [address] = /ws:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Firefox ended before it could be driven.');
}

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting[id]?.reject(new Error(`${error}: ${message}`));
    else waiting[id]?.resolve(result);
  };
  socket.onclose = () => waiting.forEach(({ reject }) => reject(new Error('Firefox has ended.')));
  await once(socket, 'open');
  return (method, params) =>
    new Promise((resolve, reject) => {
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params }));
    });
}

export async function startFirefox() {
  const deadEnd = createServer((socket) => socket.destroy()).unref();
  await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
  const profile = mkdtempSync(join(tmpdir(), 'rainforest-firefox-'));
  const lines = Object.entries(preferences(deadEnd.address().port)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const firefox = spawn(
    PROGRAM,
    ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'],
    {
      env: {
        ...process.env,
        HOME: profile,
        MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
        MOZ_CRASHREPORTER_DISABLE: '1',
      },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const ended = once(firefox, 'exit');
  async function stop() {
    firefox.kill();
    await ended;
    deadEnd.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  let call, context;
  try {
    call = await connect(await addressOf(firefox));
    firefox.stderr.resume();
    await call('session.new', { capabilities: {} });
    ({ context } = await call('browsingContext.create', { type: 'tab' }));
  } catch (error) {
    await stop();
    throw error;
  }
  const act = (source) => call('input.performActions', { context, actions: [source] });
  return {
    visit: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(code, ...args) {
      const expression = `(async () => JSON.stringify((await (${code})(...${JSON.stringify(args)})) ?? null))()`;
      const outcome = await call('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
      return JSON.parse(outcome.result.value);
    },
    press({ x, y }) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      return act({ type: 'pointer', id: 'pointer', actions });
    },
    type(keys) {
      const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return act({ type: 'key', id: 'keyboard', actions });
    },
    stop,
  };
}

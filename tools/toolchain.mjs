// Finds each tool on PATH, or installs it in the user's cache. Runs on Node 20 with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const MISE = '2026.9.15';
const PNPM = JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).packageManager;
const TOOLS = [
  { probe: ['node', '--version'], accepts: /^v24\./, conda: 'nodejs@24.16.0' },
  { probe: ['go', 'version'], accepts: /go1\.(2[6-9]|[3-9]\d)/, conda: 'go-nocgo@1.26.3' },
  { probe: ['zig', 'version'], accepts: /^0\.15\.2\s/, conda: 'zig@0.15.2' },
];

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rainforest');
export const env = {
  ...process.env,
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
};
// An outer `npm install -g` or `npm pack --dry-run` must not steer the inner installs.
for (const key of ['global', 'prefix', 'location', 'dry_run']) delete env[`npm_config_${key}`];

export function run(command, args, options) {
  const result = spawnSync(command, args, { env, stdio: 'inherit', ...options });
  if (result.status !== 0)
    throw new Error(`failed: ${command} ${args.join(' ')} ${result.error?.message ?? ''}`);
}

function output(command, ...args) {
  const result = spawnSync(command, args, { env, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : '';
}

/** Runs install() until it succeeds once, so an interrupted install is repeated. */
function once(name, install) {
  const stamp = join(cache, `${name}.done`);
  if (existsSync(stamp)) return;
  console.error(`Installing ${name} in ${cache}`);
  mkdirSync(cache, { recursive: true });
  install();
  writeFileSync(stamp, '');
}

function fromNpm(name, spec) {
  const prefix = join(cache, name);
  once(name, () =>
    run('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund', spec]),
  );
  return join(prefix, 'node_modules', '.bin');
}

function fromCondaForge(specs) {
  const data = join(cache, 'conda');
  once(specs.join('+'), () => {
    const bin = fromNpm(`mise@${MISE}`, `@jdxcode/mise-${process.platform}-${process.arch}@${MISE}`);
    const settings = {
      MISE_NO_CONFIG: '1',
      MISE_DATA_DIR: data,
      MISE_CACHE_DIR: join(data, 'cache'),
      MISE_STATE_DIR: join(data, 'state'),
      MISE_USE_VERSIONS_HOST: 'false',
      MISE_USE_VERSIONS_HOST_TRACK: 'false',
      MISE_DISABLE_UPDATE_WARNING: 'true',
    };
    run(join(bin, 'mise'), ['install', ...specs.map((s) => `conda:${s}`)], {
      cwd: cache,
      env: { ...env, ...settings },
    });
  });
  // The real bin folders: mise's wrappers hide `go` and run zig's bash activation script under sh.
  return specs.map((s) => join(data, 'installs', `conda-${s.replace('@', '/')}`, 'bin'));
}

export function ensureBuildTools() {
  const missing = TOOLS.filter((tool) => !tool.accepts.test(output(...tool.probe)));
  const bins = [
    fromNpm(PNPM, PNPM),
    ...(missing.length ? fromCondaForge(missing.map((tool) => tool.conda)) : []),
  ];
  env.PATH = [...bins, env.PATH].join(delimiter);
  if (missing.some((tool) => tool.probe[0] === 'go')) delete env.GOROOT;
  env.CGO_ENABLED = '1';
  env.CC ||= output('cc', '--version') ? 'cc' : 'zig cc';
}

const BROWSERS = [
  'chromium',
  'chromium-headless-shell',
  'google-chrome',
  'chromium-browser',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const findBrowser = () =>
  BROWSERS.map((name) => output('sh', '-c', 'command -v "$0"', name).trim()).find(Boolean);

/** Sets CHROMIUM to a browser's path, or leaves it unset when Playwright uses its own download. */
export function ensureBrowser() {
  const isDebianRoot = process.getuid() === 0 && output('grep', '^ID=debian', '/etc/os-release');
  if (!env.CHROMIUM && !findBrowser() && isDebianRoot) {
    const apt = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], apt);
    run(
      'apt-get',
      [
        'install',
        '-yqq',
        '-o',
        'DPkg::Lock::Timeout=120',
        '--no-install-recommends',
        'chromium-headless-shell',
      ],
      apt,
    );
  }
  env.CHROMIUM ||= findBrowser();
  if (!env.CHROMIUM)
    run('pnpm', ['--filter', 'api', 'exec', 'playwright', 'install', '--only-shell', 'chromium']);
}

// Takes each tool from PATH if its version fits, and otherwise installs it in the user's cache.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { addToPath, env, output, run } from './shell.mjs';

const MISE = '2026.9.15';
const STATICCHECK = 'v0.8.2';
const STRIPE_MOCK = 'v0.208.0';
const PYTHON_PACKAGES = ['schemathesis==4.32.5', 'numpy==2.2.6'];
const PNPM = JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).packageManager;

const GO = { probe: ['go', 'version'], accepts: /go1\.(2[6-9]|[3-9]\d)/, conda: 'go-nocgo@1.26.3' };
const SDK_TOOLS = [
  { probe: ['node', '--version'], accepts: /^v24\./, conda: 'nodejs@24.16.0' },
  { probe: ['zig', 'version'], accepts: /^0\.15\.2\s/, conda: 'zig@0.15.2' },
];
const CLANG_FORMAT = {
  probe: ['clang-format', '--version'],
  accepts: / 22\.1\.6\b/,
  conda: 'clang-format@22.1.6',
};
const MYPY = { probe: ['mypy', '--version'], accepts: /^mypy 2\./, conda: 'mypy@2.3.0' };
const SHELLCHECK = {
  probe: ['shellcheck', '--version'],
  accepts: /version: 0\.(9|1\d)\./,
  conda: 'shellcheck@0.11.0',
};
const RUFF = { probe: ['ruff', '--version'], accepts: /^ruff 0\.16\./, conda: 'ruff@0.16.9' };
const SEAWEEDFS = { probe: ['weed', 'version'], accepts: / 4\.18\b/, conda: 'seaweedfs@4.18' };
const PYTHON = {
  probe: ['python3', '-c', 'import ensurepip, sys; print(sys.version)'],
  accepts: /^3\.1\d\./,
  conda: 'python@3.13.16',
};
const JDK = { probe: ['javac', '--version'], accepts: /^javac (1[7-9]|[2-9]\d)\b/, conda: 'openjdk@21.0.10' };
const MAVEN = {
  probe: ['mvn', '--version'],
  accepts: /Apache Maven (3\.([89]|\d\d)|4)\./,
  conda: 'maven@3.9.16',
};

const cache = join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rainforest');

export async function ensureSdkTools() {
  addToPath(await fromNpm(PNPM));
  await fromCondaForge(SDK_TOOLS);
  addToPath(resolve('node_modules/.bin'));
}

export async function ensureBuildTools() {
  await ensureSdkTools();
  if (!isOnPath(GO)) delete env.GOROOT;
  await fromCondaForge([GO]);
  env.CGO_ENABLED = '1';
  env.CC ||= output('cc', '--version') ? 'cc' : 'zig cc';
  // Every Go command then shares one cache of compiled packages, and a commit alone does not change the enclave's measurement.
  env.GOFLAGS = `${env.GOFLAGS ?? ''} -trimpath -buildvcs=false`.trim();
}

export function ensureFormatters() {
  return fromCondaForge([CLANG_FORMAT, RUFF]);
}

export async function ensureLinters() {
  await fromCondaForge([CLANG_FORMAT, RUFF, MYPY, SHELLCHECK]);
  await fromGo('honnef.co/go/tools/cmd/staticcheck', STATICCHECK);
}

/** Returns false, and installs nothing, for anyone but root on Debian. */
export async function installOnDebian(...names) {
  if (process.getuid() !== 0 || !output('grep', '^ID=debian', '/etc/os-release')) return false;
  const apt = (...args) =>
    run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  await apt('update');
  await apt('install', '-y', '--no-install-recommends', ...names);
  return true;
}

/** Where it cannot be installed, the test that needs it is skipped, and says so. */
export async function ensureCalibre() {
  if (!output('sh', '-c', 'command -v calibredb')) await installOnDebian('calibre');
}

/** Likewise. WebKitGTK has Safari's engine, and needs a display. */
export async function ensureOtherBrowsers() {
  const programs = [env.FIREFOX ?? 'firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth'];
  if (programs.every((program) => output('sh', '-c', 'command -v "$0"', program))) return;
  await installOnDebian('firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth');
}

/**
 * Python runs an example and a reference, Schemathesis checks the API against its schemas, Maven fetches Bouncy Castle,
 * and Stripe's mock checks the steward's requests.
 */
export async function ensureCrossCheckers() {
  await fromCondaForge([PYTHON, SEAWEEDFS, JDK, MAVEN]);
  await fromGo('github.com/stripe/stripe-mock', STRIPE_MOCK);
  const folder = await installOnce(PYTHON_PACKAGES.join('+').replaceAll('==', '@'), async (environment) => {
    await run('python3', ['-m', 'venv', environment]);
    await run(join(environment, 'bin', 'pip'), [
      'install',
      '--quiet',
      '--disable-pip-version-check',
      ...PYTHON_PACKAGES,
    ]);
  });
  addToPath(join(folder, 'bin'));
}

async function fromGo(program, version) {
  const install = (GOBIN) => run('go', ['install', `${program}@${version}`], { env: { GOBIN } });
  addToPath(await installOnce(`${basename(program)}@${version}`, install));
}

function isOnPath({ probe, accepts }) {
  return accepts.test(output(...probe));
}

/** Calls `install` with the tool's folder until it succeeds once, so an interrupted install is repeated. */
async function installOnce(name, install) {
  const folder = join(cache, name);
  if (existsSync(`${folder}.done`)) return folder;
  console.error(`Installing ${name} in ${cache}`);
  mkdirSync(cache, { recursive: true });
  await install(folder);
  writeFileSync(`${folder}.done`, '');
  return folder;
}

async function fromNpm(spec) {
  const folder = await installOnce(spec.split('/').at(-1), (prefix) =>
    run('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund', spec]),
  );
  return join(folder, 'node_modules', '.bin');
}

async function fromCondaForge(tools) {
  const specs = tools.filter((tool) => !isOnPath(tool)).map((tool) => tool.conda);
  if (specs.length === 0) return;
  const data = join(cache, 'conda');
  await installOnce(specs.join('+'), async () => {
    const mise = join(await fromNpm(`@jdxcode/mise-${process.platform}-${process.arch}@${MISE}`), 'mise');
    await run(mise, ['install', ...specs.map((spec) => `conda:${spec}`)], {
      cwd: cache,
      env: {
        MISE_NO_CONFIG: '1',
        MISE_DATA_DIR: data,
        MISE_CACHE_DIR: join(data, 'cache'),
        MISE_STATE_DIR: join(data, 'state'),
        MISE_USE_VERSIONS_HOST: 'false',
        MISE_USE_VERSIONS_HOST_TRACK: 'false',
        MISE_DISABLE_UPDATE_WARNING: 'true',
      },
    });
  });
  // The real bin folders: mise's wrappers hide `go`, and run zig's bash activation script under sh.
  addToPath(...specs.map((spec) => join(data, 'installs', `conda-${spec.replace('@', '/')}`, 'bin')));
}

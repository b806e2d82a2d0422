// `npm run dev`: Next.js serves the page from its sources, in front of a demo library whose API follows its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { context } from 'esbuild';
import { commandBundle } from '../apps/cli/scripts/command.js';
import { bindDemoBooks } from '../apps/cli/scripts/demo-books.js';
import { thumbnailerBundle } from '../apps/cli/scripts/thumbnailer.js';
import { KEY_WORKER } from '../apps/web/scripts/key-worker.js';
import { copyPdfLibrary } from '../apps/web/scripts/pdf-library.js';

const HOST = '127.0.0.1';
/** Not the port of `npm start`, where a browser may hold a saved copy of the built page. */
const DEFAULT_PORT = '4800';
const LIBRARY_PORT_OFFSET = 10;

const { port } = parseArgs({ options: { port: { type: 'string', default: DEFAULT_PORT } } }).values;
if (!/^[1-9]\d*$/.test(port) || port > 65_000) {
  console.error('--port must be a whole number from 1 to 65000.');
  process.exit(2);
}
const url = `http://${HOST}:${port}`;
const libraryPort = Number(port) + LIBRARY_PORT_OFFSET;

/** Stands in for dist/, which stays as it was built. */
const dist = mkdtempSync(join(tmpdir(), 'rainforest-dev-'));
const children = [];
const watchers = [];
let dataFolder;

async function stop(status) {
  if (process.exitCode !== undefined) return;
  process.exitCode = status;
  for (const { child } of children) child.kill();
  // A watcher that is not disposed of can keep esbuild's process alive.
  await Promise.all([...children.map(({ ended }) => ended), ...watchers.map((watcher) => watcher.dispose())]);
  process.exit();
}

/** When either server ends, so does the other. Resolves once it prints `readyLine`, which is not passed on. */
function serve(args, options, readyLine, onLine) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const ended = once(child, 'exit');
  children.push({ child, ended });
  ended.then(() => stop(1));
  return new Promise((resolve) => {
    createInterface(child.stdout).on('line', (line) => (readyLine.test(line) ? resolve() : onLine(line)));
  });
}

/** Resolves after the first build. A later one that fails leaves the last good output in place. */
async function watch(options, onRebuilt) {
  const first = Promise.withResolvers();
  let onBuilt = first.resolve;
  const follow = {
    name: 'follow',
    setup: (bundler) =>
      bundler.onEnd(({ errors }) => {
        if (errors.length > 0) return;
        onBuilt?.();
        onBuilt = onRebuilt;
      }),
  };
  const watcher = await context({ ...options, plugins: [...(options.plugins ?? []), follow] });
  watchers.push(watcher);
  await watcher.watch();
  return first.promise;
}

/** `serve` starts its API again whenever that ends. */
function restartApi() {
  if (dataFolder) process.kill(JSON.parse(readFileSync(join(dataFolder, 'pids.json'), 'utf8')).api);
}

async function serveLibrary() {
  mkdirSync(join(dist, 'bin'));
  for (const folder of ['infra/dist', 'chaincode/dist', 'apps/answerer/dist']) {
    for (const file of readdirSync(folder)) symlinkSync(resolve(folder, file), join(dist, 'bin', file));
  }
  symlinkSync(resolve('apps/explorer/dist'), join(dist, 'explorer'));
  await bindDemoBooks('apps/cli/demo-books', join(dist, 'demo-books'));
  await Promise.all([commandBundle, thumbnailerBundle].map((bundle) => watch(bundle(dist), restartApi)));
  const args = ['serve', '--demo', `--port=${libraryPort}`, `--allow-origin=${url}`];
  await serve([join(dist, 'rainforest.mjs'), ...args], {}, /^Rainforest is ready at /, (line) => {
    dataFolder ??= /^Data folder: (.*)/.exec(line)?.[1];
    console.log(line);
  });
}

async function servePage() {
  await Promise.all([watch(KEY_WORKER), copyPdfLibrary()]);
  const env = { ...process.env, DEV_API_URL: `http://${HOST}:${libraryPort}` };
  const args = ['node_modules/next/dist/bin/next', 'dev', `--hostname=${HOST}`, `--port=${port}`];
  await serve(args, { cwd: 'apps/web', env }, /Ready in /, console.log);
  // Next.js compiles a screen when it is first asked for.
  await fetch(url);
}

process.on('exit', () => rmSync(dist, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(0));
try {
  await Promise.all([serveLibrary(), servePage()]);
  console.log(`Rainforest is ready at ${url}`);
} catch (error) {
  console.error(error.message);
  await stop(1);
}

// Runs the examples in the manual's pages, as a reader who pastes them would.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { scratchPath } from './scratch.js';
import { COMMAND } from './server.js';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** The code blocks of one language in a page, such as `docs/integrating/rest.md`. */
export function examplesIn(page, language) {
  const blocks = readFileSync(join(CHECKOUT, page), 'utf8').matchAll(/^( *)```(\w*)\n(.*?)^\1```$/gms);
  const examples = [...blocks]
    .filter(([, , name]) => name === language)
    .map(([, indent, , code]) => code.replaceAll(new RegExp(`^${indent}`, 'gm'), ''));
  assert.ok(examples.length > 0, `${page} has no ${language} example`);
  return examples;
}

/** Resolves with the standard output of a program that must succeed. */
export async function outputOf(command, args, { cwd, env } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  const { stdout, stderr, code } = await promisify(execFile)(command, args, options).catch((error) => error);
  assert.equal(code, undefined, `${command} failed:\n${stdout}\n${stderr}`);
  return stdout;
}

/** An empty folder in which the checkout is the package `rainforest`, and its command is on the path. */
export function projectFolder() {
  const cwd = scratchPath('project');
  const bin = join(cwd, 'node_modules', '.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(CHECKOUT, join(cwd, 'node_modules', 'rainforest'));
  symlinkSync(COMMAND, join(bin, 'rainforest'));
  return { cwd, env: { PATH: bin + delimiter + process.env.PATH } };
}

/** A server that an example left running would keep the script's output open. */
const STOP_JOBS = `trap 'for job in $(jobs -p); do kill "$job" || true; done; wait' EXIT\n`;

/** Runs a page's `sh` examples as one script. A line that is only a comment must be in the output, in its turn. */
export async function runShellExamples(page, { cwd, env }) {
  const script = examplesIn(page, 'sh').join('');
  let output = await outputOf('bash', ['-euo', 'pipefail', '-c', STOP_JOBS + script], { cwd, env });
  for (const [, promised] of script.matchAll(/^# (.+)$/gm)) {
    assert.ok(output.includes(promised), `${page} promises ${promised}, but what follows is:\n${output}`);
    output = output.slice(output.indexOf(promised) + promised.length);
  }
}

// Root runs the operator's verbs on another user's library.
import assert from 'node:assert/strict';
import { chownSync, globSync, lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { person } from '../support/command.js';
import { scratchPath } from '../support/scratch.js';
import { found } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const USER = 54_321;
const skip = process.getuid() !== 0 && 'it needs root';
const root = person(() => 'http://127.0.0.1');

test('whatever root does in a library leaves only its user’s files', { skip }, async (t) => {
  const [home, backup] = ['home', 'backup'].map(scratchPath);
  mkdirSync(home, 0o700);
  chownSync(home, USER, USER);
  const foreign = () =>
    globSync(`${home}/**`).filter(
      (path) => (lstatSync(path, { throwIfNoEntry: false })?.uid ?? USER) !== USER,
    );
  const [data, store] = [join(home, 'data'), join(home, 'store')];

  const library = await startLibrary({ data, args: ['--store', store] });
  t.after(() => library.stop());
  await found(library.url, library.setupCode);
  for (const pid of Object.values(library.pids()))
    assert.match(readFileSync(`/proc/${pid}/status`, 'utf8'), new RegExp(`^Uid:\\s+${USER}\\b`, 'm'));
  // The backup lies in a folder that only root may enter.
  for (const verb of [['checkpoint'], ['network', 'renew'], ['backup', '--out', backup], ['check']])
    await root.run([...verb, '--data', data]);
  await root.run(['restore', backup, '--data', join(home, 'restored')]);
  await root.refused(['restore', backup, '--data', data], 'CONFLICT', /in use/);
  assert.deepEqual(foreign(), []);
  assert.equal(await library.stop(), 0);
  assert.deepEqual(foreign(), []);
});

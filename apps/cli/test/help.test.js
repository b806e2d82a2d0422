import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emptyShell } from './support/shell.js';

const shell = emptyShell();

/** Each verb under these words, with its help. */
function* verbsUnder(words, help) {
  const listed = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '';
  for (const name of listed.match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? []) {
    const verb = `${words} ${name}`;
    const { stdout } = shell.run(`${verb} --help`);
    yield [verb, stdout];
    yield* verbsUnder(verb, stdout);
  }
}

test('every verb’s help has an example of that verb, with options that exist', () => {
  const verbs = new Map(verbsUnder('rainforest', shell.run('rainforest --help').stdout));
  assert.ok(verbs.has('rainforest serve') && verbs.has('rainforest tdue token'));
  for (const [verb, help] of verbs) {
    const example = help.split('\nExample:\n')[1] ?? '';
    assert.match(example, new RegExp(`${verb}\\b`), `${verb} has no example`);
    const shown = [...verbs.keys()].findLast((words) => words.startsWith(verb) && example.includes(words));
    const known = verbs
      .get(shown)
      .split('\nExample:\n')[0]
      .match(/--[\w-]+/g);
    for (const option of example.match(/--[\w-]+/g) ?? [])
      assert.ok(known.includes(option), `${verb} ${option}`);
  }
});

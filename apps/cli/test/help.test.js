import assert from 'node:assert/strict';
import { test } from 'node:test';
import { program } from '../src/program.ts';

/** Each verb under these words, with its help. */
function* verbsUnder(words, command) {
  for (const verb of command.commands) {
    let help = '';
    verb.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    yield [`${words} ${verb.name()}`, help];
    yield* verbsUnder(`${words} ${verb.name()}`, verb);
  }
}

test('every verb’s help has an example of that verb, with options that exist', () => {
  const verbs = new Map(verbsUnder('rainforest', program));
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

import { expect, makeEpub, numberedLines, test } from './fixtures.js';

const REMOTE = { voiceURI: 'remote', name: 'Remote', lang: 'en-US', localService: false, default: true };
const LOCAL = { voiceURI: 'local', name: 'Local', lang: 'en_GB', localService: true };

const texts = [
  numberedLines(9, 'The river went on, brown and slow, under the leaning trees, and '),
  'The end.',
];
const book = await makeEpub({ chapters: texts.map((text, index) => ({ title: `Part ${index}`, text })) });

/** A test machine has no voices. This one notes what it is given, and ends each sentence at once unless it is `held`. */
function standInForSpeech(voices) {
  Object.assign(window, { spoken: [], held: true });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      window.spoken.push(utterance);
      if (!window.held) setTimeout(utterance.onend);
    },
  });
}

test.use({ viewport: { width: 390, height: 600 } });

for (const layout of ['Pages', 'Scrolling']) {
  test(`a local voice speaks every word once, and the sentence is marked, in ${layout}`, async ({
    page,
    reader,
  }) => {
    const marked = () => reader.textUnder('[data-colour="spoken"] > span');
    await page.addInitScript(standInForSpeech, [REMOTE, LOCAL]);
    await reader.open(book);
    await reader.choose(layout);
    await reader.press('Read aloud');
    await expect.poll(marked).toBe('Part 0');
    await reader.press('Next sentence');
    await expect.poll(marked).toBe('Line 1.');
    await reader.press('Previous sentence');
    await expect.poll(marked).toBe('Part 0');
    await reader.press('Pause');
    await page.evaluate(() => Object.assign(window, { spoken: [], held: false }));
    await reader.button('Play').click();
    await expect(page.getByText('That is the end of the book.')).toBeVisible();

    const spoken = await page.evaluate(() => window.spoken.map(({ text, voice }) => [text, voice.name]));
    const letters = (parts) => parts.join('').replace(/\s/g, '');
    expect(letters(spoken.map(([text]) => text))).toBe(
      letters(texts.map((text, index) => `Part ${index}${text}`)),
    );
    expect(new Set(spoken.map(([, voice]) => voice))).toEqual(new Set(['Local']));
  });
}

test('with none but a server’s voice, nothing is spoken', async ({ page, reader }) => {
  await page.addInitScript(standInForSpeech, [REMOTE]);
  await reader.open(book);
  await reader.press('Read aloud');
  await expect(page.getByText('This device offers no voice of its own.')).toBeVisible();
  await expect(reader.button('Play')).toBeDisabled();
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

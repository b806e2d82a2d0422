// The C cores in S: as WebAssembly in Chromium, and natively as the chaincode calls them.
import { withTimers } from '../support/chromium.ts';
import { interleave, mean, median, ratio, type Figure } from '../support/figures.ts';
import { withNativeCores } from '../support/native-cores.ts';
import { signatureTimer } from '../support/unit.ts';

// A signature's time varies by design, so each sample of S is the mean of several.
const SIGNATURES = 20;
const WARM_UP = 3;

const OPERATIONS = {
  prove: { meaning: 'a PAY proof in Chromium', statistic: mean, rounds: 400 },
  token: { meaning: 'a TDUE token in Chromium, with its own check', statistic: median, rounds: 30 },
  decrypt: { meaning: 'opening a shelf in Chromium', statistic: median, rounds: 60 },
  verify: { meaning: "a PAY proof's verification in the chaincode", statistic: median, rounds: 100 },
  update: { meaning: "one shelf's update in the chaincode", statistic: median, rounds: 60 },
};

declare const timers: typeof import('../browser/crypto.ts');

async function inS(
  name: keyof typeof OPERATIONS,
  work: () => Promise<number>,
  unit: () => Promise<number> | number,
): Promise<Figure> {
  const { meaning, statistic, rounds } = OPERATIONS[name];
  await interleave(`Warming up to ${name}`, WARM_UP, { work, unit });
  const times = await interleave(`Timing ${meaning}`, rounds, { work, unit });
  return ratio(
    `${name}S`,
    `${meaning}, in S`,
    statistic(`${name}Ms`, meaning, times.work),
    statistic(`${name}UnitMs`, 'S beside it', times.unit),
  );
}

async function inChromium(): Promise<Figure[]> {
  return withTimers('crypto.ts', async (page) => {
    const unit = (): Promise<number> => page.evaluate((count) => timers.sign(count), SIGNATURES);
    const figures = [];
    for (const name of ['prove', 'token', 'decrypt'] as const) {
      figures.push(await inS(name, () => page.evaluate((timer) => timers[timer](), name), unit));
    }
    return figures;
  });
}

async function inChaincode(): Promise<Figure[]> {
  const sign = await signatureTimer();
  const unit = (): number => sign(SIGNATURES);
  return withNativeCores(async (time) => [
    await inS('verify', () => time('verify'), unit),
    await inS('update', () => time('update'), unit),
  ]);
}

export async function measure(): Promise<Figure[]> {
  return [...(await inChromium()), ...(await inChaincode())];
}

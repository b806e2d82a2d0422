// Threshold ML-DSA in S: all members of a 3-of-5 committee together, in Chromium.
import { withTimers } from '../support/chromium.ts';
import { interleave, mean, ratio, type Figure } from '../support/figures.ts';

const SIGNATURES = 40;
const WARM_UP = 5;
const ROUNDS = 30;

const OPERATIONS = [
  ['sign', 'a signature: three rounds of three members, and combining'],
  ['keygen', 'a key: four rounds of five members, and finishing'],
  ['enrol', "five members' own keys for a roster"],
] as const;

declare const timers: typeof import('../browser/threshold.ts');

export function measure(): Promise<Figure[]> {
  return withTimers('threshold.ts', async (page) => {
    const figures = [];
    for (const [operation, meaning] of OPERATIONS) {
      const sides = {
        work: () => page.evaluate((timer) => timers[timer](), operation),
        unit: () => page.evaluate((count) => timers.unit(count), SIGNATURES),
      };
      await interleave(`Warming up to ${operation}`, WARM_UP, sides);
      const { work, unit } = await interleave(`Timing ${meaning}`, ROUNDS, sides);
      const name = `${operation}3of5`;
      figures.push(
        ratio(
          `${name}S`,
          `${meaning}, in S`,
          mean(`${name}Ms`, meaning, work),
          mean(`${name}UnitMs`, 'S beside it', unit),
        ),
      );
    }
    return figures;
  });
}

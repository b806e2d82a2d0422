import { timeOf } from '../support/figures.ts';

/** A write that is ready to go. Only `send` is timed. */
export interface Call {
  send(): Promise<void>;
  /** Throws unless the write took effect. */
  check(): Promise<void>;
}

export async function timeAlone(call: Call): Promise<number> {
  const time = await timeOf(() => call.send());
  await call.check();
  return time;
}

/** Writes a second, with one write of each lane in flight at a time. */
export async function rateOf(lanes: Call[][]): Promise<number> {
  const inLanes = (step: keyof Call): Promise<unknown> =>
    Promise.all(
      lanes.map(async (lane) => {
        for (const call of lane) await call[step]();
      }),
    );
  const time = await timeOf(() => inLanes('send'));
  await inLanes('check');
  return lanes.flat().length / (time / 1000);
}

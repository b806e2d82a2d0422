import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for a condition. One that throws counts as not met yet. */
export async function until(condition, patienceMs = 120_000) {
  const deadline = performance.now() + patienceMs;
  for (let failure; ; await sleep(200)) {
    try {
      const met = await condition();
      if (met) return met;
    } catch (error) {
      failure = error;
    }
    assert.ok(performance.now() < deadline, `${condition} never held. ${failure ?? ''}`);
  }
}

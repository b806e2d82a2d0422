// Moves what a Node process knows of the time. See clock.js.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

/** A process sees a move within this time. */
export const POLL_MS = 4;
/** Shorter timers are timeouts and pauses, which keep the real time. */
const LONG_TIMER_MS = 60_000;

const RealDate = Date;
export const realNow = Date.now;

/** Returns a function that undoes it. */
export function moveDate(offset) {
  const now = () => realNow() + offset();
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [now()], kind),
    get: (target, name) => (name === 'now' ? now : target[name]),
  });
  return () => void (globalThis.Date = RealDate);
}

/** A long timer also fires when `Date` passes its time. An interval fires once, however far the clock jumps. */
export function moveTimers() {
  const real = { setTimeout, setInterval, clearTimeout, sleep: timers.setTimeout };
  const waiting = new Map();
  const clear = (timer) => {
    waiting.delete(timer);
    real.clearTimeout(timer);
  };
  const following =
    (start, repeats) =>
    (callback, delay, ...args) => {
      if (!(delay >= LONG_TIMER_MS)) return start(callback, delay, ...args);
      const arm = () => waiting.set(timer, { dueAt: Date.now() + delay, delay, fire });
      const fire = () => {
        if (repeats) arm();
        else clear(timer);
        callback(...args);
      };
      const timer = start(fire, delay);
      arm();
      return timer;
    };
  real
    .setInterval(() => {
      const now = Date.now();
      for (const timer of waiting.values()) {
        // Real timers do not wait for a clock that was set back.
        timer.dueAt = Math.min(timer.dueAt, now + timer.delay);
        if (timer.dueAt <= now) timer.fire();
      }
    }, POLL_MS)
    .unref();

  Object.assign(globalThis, {
    setTimeout: Object.assign(following(real.setTimeout, false), real.setTimeout),
    setInterval: following(real.setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  });
  timers.setTimeout = (delay, value, options = {}) => {
    if (!(delay >= LONG_TIMER_MS)) return real.sleep(delay, value, options);
    const passed = new AbortController();
    const timer = setTimeout(() => passed.abort(), delay).unref();
    const signal = AbortSignal.any([passed.signal, ...(options.signal ? [options.signal] : [])]);
    return real
      .sleep(delay, value, { ...options, signal })
      .catch((error) => (passed.signal.aborted ? value : Promise.reject(error)))
      .finally(() => clear(timer));
  };
  syncBuiltinESMExports();
}

/** The kernel dates a file by the real time. `stat` then gives the time that the clock showed at that moment. */
export function moveFileTimes(offsetAt) {
  const realStat = fs.promises.stat;
  fs.promises.stat = async (...args) => {
    const stats = await realStat(...args);
    // A later time was set on purpose.
    if (typeof stats.mtimeMs !== 'number' || stats.mtimeMs > realNow() + 1000) return stats;
    const mtimeMs = stats.mtimeMs + offsetAt(stats.mtimeMs);
    return Object.assign(stats, { mtimeMs, mtime: new RealDate(mtimeMs) });
  };
  syncBuiltinESMExports();
}

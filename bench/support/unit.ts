// S, the unit of the figures that end in it: one ML-DSA-65 signature by liboqs in WebAssembly. Runs in Node and in Chromium.
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';

const WARM_UP = 200;

/** Returns a function that gives the mean time of so many signatures, in milliseconds. */
export async function signatureTimer(): Promise<(count: number) => number> {
  const mlDsa = await loadMlDsa(65);
  const { secretKey } = mlDsa.keysFromSeed(crypto.getRandomValues(new Uint8Array(32)));
  const message = new Uint8Array(32);
  const time = (count: number): number => {
    const start = performance.now();
    for (let made = 0; made < count; made++) mlDsa.sign(message, secretKey);
    return (performance.now() - start) / count;
  };
  time(WARM_UP);
  return time;
}

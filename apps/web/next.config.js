import { readdirSync } from 'node:fs';

// bundle-worker.js names it after its contents.
const worker = readdirSync(new URL('public/worker', import.meta.url)).find((file) => file.endsWith('.js'));

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  env: { KEYRING_WORKER: `/worker/${worker}` },
  // `typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

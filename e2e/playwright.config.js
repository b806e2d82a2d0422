import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  // One worker, so that the specs share one Fabric network.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-quic'] },
    screenshot: 'only-on-failure',
  },
});

import { chromium, type Browser } from '@playwright/test';

export async function withChromium<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    console.log(`Chromium ${browser.version()}`);
    return await use(browser);
  } finally {
    await browser.close();
  }
}

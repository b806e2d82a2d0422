import { expect } from '@playwright/test';
import { makeBookPdf } from '../../apps/web/test/reader/make-book-pdf.js';
import { writeFolder } from '../support/book-folders.js';
import { LONG, test } from './fixtures.js';

test(
  'a PDF’s first page is its cover, of which lists load only the thumbnail',
  LONG,
  async ({ library, visitor }) => {
    const librarian = await visitor('The Founder');
    await librarian.signIn(library.founder);
    await librarian.page.goto('/desk/books/');
    const folder = await writeFolder({ 'Clubmosses.pdf': makeBookPdf([{ lines: ['Clubmosses.'] }]) });
    await librarian.choose('Choose a folder', folder);
    await expect(librarian.page.getByText('1 added', { exact: true })).toBeVisible();

    const { page } = await visitor('A guest');
    const covers = [];
    page.on('request', (request) => request.url().includes('/covers/') && covers.push(request.url()));
    const picture = page.getByRole('main').locator('img').first();
    await page.goto('/catalogue/?q=clubmosses');
    await expect(picture).toHaveJSProperty('naturalWidth', 192);
    expect(covers.filter((url) => !url.endsWith('/thumbnail'))).toEqual([]);
    await page.getByRole('link', { name: /Clubmosses/ }).click();
    await expect(picture).toHaveJSProperty('naturalWidth', 600);
  },
);

test(
  'what draws a PDF’s cover is not among the files that every member keeps',
  LONG,
  async ({ library, request }) => {
    const serviceWorker = await (await request.get(`${library.url}/service-worker.js`)).text();
    const scripts = serviceWorker.match(/(?<=")\/(?:worker|_next)\/[^"]+\.js(?=")/g);
    expect(scripts.length).toBeGreaterThan(10);
    for (const path of scripts) {
      const script = await (await request.get(library.url + path)).text();
      expect(/FPDF_LoadPage|PDFIUM_WASM/.test(script) || script.length > 5e6, path).toBe(false);
    }
  },
);

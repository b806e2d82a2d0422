import { expect } from '@playwright/test';
import { Library } from '@rainforest/client';
import { makeEpub } from '@rainforest/ebook/testing';
import { bookFile } from '../support/books.js';
import { Desk } from './desk.js';
import { LONG, test } from './fixtures.js';

test('many books are selected and edited at once', LONG, async ({ library, visitor }) => {
  const { books } = library.founder.session;
  const titles = Array.from({ length: 30 }, (_, place) => `Bladderwort ${place + 1}`);
  const files = await Promise.all(
    titles.map(async (title) => bookFile(`${title}.epub`, await makeEpub({ title }))),
  );
  const ids = (await books.add(files)).map(({ id }) => id);
  const records = () => new Library(library.url).booksById(ids);
  const staff = await visitor('The Founder');
  const desk = await Desk.of(staff, library.founder);
  const choose = (field, label) => staff.field(field).selectOption({ label });
  async function change(summary, result) {
    await staff.button('Review the change').click();
    await expect(desk.dialog).toContainText(summary);
    await desk.confirm('Make the change');
    await expect(desk.page.getByText(result, { exact: true })).toBeVisible();
  }

  await test.step('a whole search, beyond the page that is shown, less one book', async () => {
    await desk.open('Books');
    await desk.page.getByRole('searchbox').fill('bladderwort');
    await expect(desk.main).toContainText('30 matches');
    await staff.button('Select all matches').click();
    await expect(desk.main).toContainText('Edit 30 selected books');
    await desk.page.getByRole('searchbox').fill('bladderwort 30');
    await expect(desk.main).toContainText('1 match');
    await staff.field('Select Bladderwort 30').uncheck();
    await staff.expectAccessible();
    await staff.go('Edit 29 selected books');
  });

  await test.step('they are numbered by title, with 2 before 10', async () => {
    await choose('Change', 'Put them in a series');
    await choose('Order', 'By title');
    await staff.fill({ Series: 'Bogs' });
    await change('Put 29 books in the series “Bogs”, numbered from 1.', '29 changed');
    expect((await records()).map(({ seriesIndex }) => seriesIndex)).toEqual([
      ...Array.from({ length: 29 }, (_, place) => place + 1),
      null,
    ]);
  });

  await test.step('the result tells each book’s fate', async () => {
    await books.update(ids[0], { subjects: ['Traps'] });
    await books.update(ids[1], { subjects: ['Ponds'] });
    await books.withdraw(ids[2]);
    await staff.fill({ Subjects: 'Traps' });
    await change('Add “Traps” to the subjects of 29 books.', '1 refused, 27 changed, 1 needed no change');
    await expect(desk.page.getByRole('list', { name: 'Results' }).getByRole('listitem').first()).toHaveText(
      /Bladderwort 3.*withdrawn/,
    );
    await staff.expectAccessible();
    expect((await records())[1]).toMatchObject({ subjects: ['Ponds', 'Traps'], series: 'Bogs' });
  });

  await test.step('a detail is cleared', async () => {
    await choose('Change', 'Clear a detail');
    await choose('Detail', 'Series');
    await change('Clear the series of 29 books.', '1 refused, 28 changed');
    expect((await records())[1]).toMatchObject({ series: null, seriesIndex: null });
  });
});

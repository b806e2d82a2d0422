import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** For a visitor whose requests a test cuts: a service worker would hide them from it. */
export const CUTTABLE = { serviceWorkers: 'block', expectedErrors: /ERR_FAILED/ };

/** A visitor at the staff's screens. */
export class Desk {
  constructor(visitor) {
    this.visitor = visitor;
    this.page = visitor.page;
    this.nav = this.page.getByRole('navigation', { name: 'Desk' });
    this.dialog = this.page.getByRole('dialog');
    this.main = this.page.getByRole('main');
  }

  static async of(visitor, account) {
    await visitor.signIn(account);
    await visitor.page.goto('/desk/');
    return new Desk(visitor);
  }

  open(screen) {
    return this.visitor.openAtDesk(screen);
  }

  rows(table) {
    return this.page.getByRole('table', { name: table }).locator('tbody tr');
  }

  async openMember(account) {
    await this.open('Members');
    await this.visitor.fill({ 'Name or number': account });
    await this.rows('Members').filter({ hasText: account }).getByRole('link').click();
    await expect(this.visitor.heading('History')).toBeVisible();
  }

  /** Presses a dialog's button, and waits until the ledger has taken the change. */
  async confirm(button) {
    await this.visitor.expectAccessible();
    await this.visitor.button(button).click();
    await expect(this.dialog).toHaveCount(0);
  }

  async exported() {
    const download = this.page.waitForEvent('download');
    await this.visitor.button('Export as CSV').click();
    return readFileSync(await (await download).path(), 'utf8');
  }

  /** Lets an action commit, and then no answer reach the page. `committed` resolves at that point. */
  async cutAfter(action) {
    const { promise: committed, resolve } = Promise.withResolvers();
    let isCut = false;
    await this.page.context().route('**/graphql', async (route) => {
      if (!isCut && route.request().postData().includes(`reply: ${action}(`)) {
        await route.fetch();
        isCut = true;
        resolve();
      }
      await (isCut ? route.abort() : route.continue());
    });
    return { committed, mend: () => this.page.context().unroute('**/graphql') };
  }
}

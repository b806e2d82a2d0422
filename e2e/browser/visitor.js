import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const PASSPHRASE = 'a walk under tall trees';

/** The screens that are tabs of each section in the desk's menu. */
const DESK_TABS = {
  Books: ['Import', 'Lists'],
  Members: ['Invitations'],
  Money: ['Deposits', 'Statements', 'Cards', 'Gift codes', 'Reports'],
  Settings: ['Steward', 'Rotation', 'API keys'],
};

/** One person at a browser of her own. Each method does what she would do, by the names that she sees. */
export class Visitor {
  constructor(page, name) {
    this.page = page;
    this.name = name;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  heading(name) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** What the page reports as a failure. */
  get alert() {
    return this.page.getByRole('main').getByRole('alert');
  }

  get card() {
    return this.page.getByRole('region', { name: 'Library card' });
  }

  async expectAccessible() {
    expect(await this.accessibilityFaults()).toEqual([]);
  }

  /** The serious and critical findings of axe, in both themes. A book's own frame is not ours to mend. */
  async accessibilityFaults() {
    // Loading axe costs more than running it, so a page keeps it.
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(AXE);
    const faults = [];
    for (const colorScheme of ['dark', 'light']) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const violations = await this.page.evaluate(
        async () =>
          (await window.axe.run({ exclude: ['iframe'] }, { resultTypes: ['violations'] })).violations,
      );
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      faults.push(
        ...serious.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes.map(({ html }) => html)}`),
      );
    }
    return faults;
  }

  /** Brings an account that the SDK made, or another visitor's, onto this device. */
  async signIn({ account, phrase }) {
    Object.assign(this, { account, phrase });
    await this.page.goto('/recover/');
    await this.recover(phrase);
    await this.page.waitForURL(({ pathname }) => pathname !== '/recover/');
  }

  async go(...links) {
    for (const name of links) await this.page.getByRole('link', { name, exact: true }).click();
  }

  async goToDesk(screen) {
    await this.go('Desk');
    await this.openAtDesk(screen);
  }

  async openAtDesk(screen) {
    const follow = (menu, name) =>
      this.page
        .getByRole('navigation', { name: menu, exact: true })
        .getByRole('link', { name, exact: true })
        .click();
    const section = Object.keys(DESK_TABS).find((name) => DESK_TABS[name].includes(screen));
    await follow('Desk', section ?? screen);
    if (section) await follow(section, screen);
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
  }

  choosePassphrase(passphrase = PASSPHRASE) {
    return this.fill({ Passphrase: passphrase, 'Passphrase again': passphrase });
  }

  async found({ setupCode, price }) {
    await this.page.goto(`/setup/#code=${setupCode}`);
    await this.fill({
      'Library name': 'Fernhill Library',
      'Price of a month': price,
      'Your name': this.name,
    });
    expect(this.page.url()).not.toContain(setupCode);
    await this.choosePassphrase();
    await this.button('Found the library').click();
    await this.savePhrase();
    await expect(this.heading('First steps')).toBeVisible();
  }

  async askToJoin() {
    await this.page.goto('/');
    await this.go('Join');
    await this.fill({ 'Your name': this.name });
    await this.choosePassphrase();
    await this.button('Create my account').click();
  }

  async join() {
    await this.askToJoin();
    await this.savePhrase();
    this.account = await this.card.getByText(/^\d{4}-\d{4}$/).textContent();
  }

  async shownPhrase() {
    const words = this.page.getByRole('list', { name: 'Recovery phrase' }).getByRole('listitem');
    await expect(words).toHaveCount(24);
    return (await words.allTextContents()).join(' ');
  }

  async savePhrase() {
    this.phrase = await this.shownPhrase();
    await this.field('I have saved my recovery phrase').check();
    await this.button('Continue').click();
  }

  async unlock(passphrase = PASSPHRASE) {
    await this.fill({ Passphrase: passphrase });
    await this.button('Unlock').click();
  }

  async recover(phrase, passphrase) {
    await this.fill({ 'Recovery phrase': phrase });
    await this.choosePassphrase(passphrase);
    await this.button('Sign in').click();
  }

  async addBooks(files) {
    await this.goToDesk('Books');
    await this.choose('Choose files', files);
  }

  /** Picks files or a folder behind a button. */
  async choose(button, files) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button).click();
    await (await chooser).setFiles(files);
  }

  /** Drags files or folders in from outside the browser. */
  async drop(target, ...files) {
    const { x, y } = await target.boundingBox();
    const browser = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await browser.send('Input.dispatchDragEvent', {
        type,
        x,
        y,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  async reviewDeposit(account, amount, use = 'Balance only') {
    await this.goToDesk('Deposits');
    await this.fill({ 'Account number': account, Amount: amount });
    await this.page.getByText(use, { exact: true }).click();
    await this.button('Review the deposit').click();
  }

  async deposit(reader, amount) {
    await this.reviewDeposit(reader.account, amount);
    await expect(this.page.getByRole('dialog')).toContainText(reader.name);
    await expect(this.page.getByRole('dialog')).toContainText(`$${amount}`);
    await this.button('Record the deposit').click();
    await expect(this.page.getByText(`$${amount} was added to the balance of ${reader.name}`)).toBeVisible();
  }

  async subscribe(months) {
    await this.page.goto('/account/');
    for (let month = 1; month < months; month++) await this.button('More Months').click();
    await this.page.getByRole('button', { name: `Subscribe for ${months} month` }).click();
    await expect(this.page.getByText(/^Subscribed until/)).toBeVisible();
  }

  async open(book) {
    await this.page.goto('/catalogue/');
    await this.page.getByRole('link', { name: book.title }).click();
    await this.go('Read');
  }

  async readFirstChapter(book) {
    await this.button('Contents').click();
    await this.page.getByRole('dialog').getByRole('button', { name: book.chapter }).click();
    await expect(this.page.locator('iframe').last().contentFrame().getByText(book.phrase)).toBeVisible();
  }
}

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { appoint, settle } from '../support/committee.js';
import { found } from '../support/sdk.js';
import { Desk } from './desk.js';

const INBOX = '/desk/committee/';

/** Founds the library through the SDK, with further librarians of these names. */
export async function staffOf({ url, setupCode }, ...names) {
  const staff = [await found(url, setupCode)];
  for (const name of names) staff.push(await appoint(url, staff[0], name));
  return staff;
}

/** The newest proposal, as a member's SDK sees it. Looking takes no step. */
export const newest = async ({ session }) => (await session.committee.proposals())[0];

/** A librarian at the committee's screen. */
export class Seat extends Desk {
  constructor(visitor) {
    super(visitor);
    this.request = this.page.getByRole('article');
    this.committee = this.page.getByRole('region', { name: 'The committee', exact: true });
    this.result = this.page.getByRole('region', { name: 'Results' }).locator('details').first();
  }

  /** The inbox shows once her device has taken the steps that were due. */
  static async at(visitor) {
    await visitor.page.goto(INBOX);
    await expect(visitor.page.getByRole('heading', { name: /^Inbox$|has no committee/ })).toBeVisible();
    return new Seat(visitor);
  }

  tick(label, isTicked = true) {
    return this.dialog.getByRole('checkbox', { name: label }).setChecked(isTicked);
  }

  /** Presses a button, and then one in the dialog that it opens. */
  async decide(button, confirmation) {
    await this.visitor.button(button).click();
    await this.submit(confirmation);
  }

  async submit(button) {
    await this.visitor.button(button).click();
    await expect(this.dialog).toHaveCount(0);
  }

  takeSeat() {
    return this.decide('Take my seat', 'Take it on this device');
  }

  /** Returns what she read out. */
  async compare() {
    const fingerprint = await this.request.getByRole('group', { name: 'Fingerprint' }).textContent();
    await this.decide('The fingerprint matches', 'Yes, it matches');
    return fingerprint;
  }

  async downloaded(button, within = this.main) {
    const download = this.page.waitForEvent('download');
    await within.getByRole('button', { name: button }).click();
    const file = await download;
    return { name: file.suggestedFilename(), contents: readFileSync(await file.path()) };
  }
}

/** Members who use the SDK take their turns, and any open page its own, until the proposal is done. */
export async function finish(id, ...members) {
  await expect.poll(async () => (await settle(id, ...members)).state, { timeout: 120_000 }).toBe('done');
}

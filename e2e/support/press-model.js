// What a library's accounts should hold after its payments, worked out from the manual alone.
const DAY = 86_400_000;

export class PressModel {
  month = 1;
  /** By account: { balance, paidThrough }. */
  members = new Map();
  paidIn = 0;
  /** By month, from the first. */
  takings = [0];
  #ended = [];
  #prices;

  constructor({ price, plans }) {
    const costOf = (months) => plans.find((plan) => plan.months === months)?.price ?? months * price;
    this.#prices = Array.from({ length: 25 }, (_, months) => costOf(months));
  }

  join(account) {
    this.members.set(account, { balance: 0, paidThrough: 0 });
  }

  /** `timeLeft` is until the running month is due, in milliseconds. */
  receive(account, amount, timeLeft) {
    this.paidIn += amount;
    this.members.get(account).balance += amount;
    const months = this.#prices.findLastIndex((price) => price <= amount);
    if (months > 0) this.subscribe(account, months, timeLeft);
  }

  subscribe(account, months, timeLeft) {
    const member = this.members.get(account);
    const freeUntil = timeLeft > 10 * DAY ? this.month - 1 : this.month;
    member.paidThrough = Math.max(member.paidThrough, freeUntil) + months;
    member.balance -= this.#prices[months];
    this.takings[this.month - 1] += this.#prices[months];
  }

  turnMonth() {
    this.#ended.push(this.#subscribers);
    this.month++;
    this.takings.push(0);
  }

  /** As the dashboard lists them. */
  get months() {
    return [...this.#ended, this.#subscribers].map((subscribers, at) => {
      return { month: at + 1, subscribers, takings: this.takings[at], refunds: 0 };
    });
  }

  get owed() {
    return [...this.members.values()].reduce((sum, { balance }) => sum + balance, 0);
  }

  get #subscribers() {
    return [...this.members.values()].filter(({ paidThrough }) => paidThrough >= this.month).length;
  }
}

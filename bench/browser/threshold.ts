// Runs in Chromium. A 3-of-5 committee works in one page, and the clock runs only while its members compute: the
// ledger's pins and receipts are made off it.
import { loadMlDsa } from '@rainforest/pq-wasm/ml-dsa';
import {
  type Held,
  loadThreshold,
  parseEnvelope,
  type Pin,
  type Receipt,
  receiptMessage,
  type SigningRequest,
  type Step,
} from '@rainforest/pq-wasm/threshold';
import { signatureTimer } from '../support/unit.ts';

const [T, N] = [3, 5];
const NOW = 0;

const random = (): Uint8Array => crypto.getRandomValues(new Uint8Array(32));

const [threshold, mlDsa44, mlDsa65] = await Promise.all([loadThreshold(), loadMlDsa(44), loadMlDsa(65)]);
const library = random();
const witness = mlDsa65.keysFromSeed(random());
const witnesses = { quorum: 1, keys: [witness.publicKey] };

export const unit = await signatureTimer();

class Stopwatch {
  elapsed = 0;

  time<Result>(work: () => Result): Result {
    const start = performance.now();
    const result = work();
    this.elapsed += performance.now() - start;
    return result;
  }

  each<Item, Result>(items: Item[], work: (item: Item, index: number) => Result): Result[] {
    return this.time(() => items.map(work));
  }
}

const receiptFor = (pin: Pin): Receipt => ({
  witnesses,
  signatures: [mlDsa65.sign(receiptMessage(library, pin), witness.secretKey)],
});

const broadcasts = (steps: Step[]): Uint8Array[] => steps.flatMap(({ send }) => send.slice(0, 1));

function formCommittee(enrolling: Stopwatch, clock: Stopwatch) {
  const names = Array.from({ length: N }, (_, member) => `librarian ${member}`);
  const people = enrolling.each(names, (name) => threshold.enrol(name));
  const draft = { library, witnesses, epoch: 1, t: T, members: people.map(({ member }) => member) };
  const roster = clock.time(() => threshold.makeRoster(draft));
  const confirmed = { fingerprint: roster.fingerprint, library, witnesses };

  const first = clock.each(people, ({ record }) =>
    threshold.startKey(record, { roster: roster.bytes, counter: 0, confirmed }),
  );
  const [k1, sent] = [broadcasts(first), first.flatMap(({ send }) => send)];
  const seals = names.map((_, member) => sent.filter((wire) => parseEnvelope(wire).recipient === member));
  const second = clock.each(first, ({ record }, member) =>
    threshold.revealCoin(record, k1, seals[member] ?? []),
  );
  const k2 = broadcasts(second);
  const third = clock.each(second, ({ record }) => threshold.commitImages(record, k2));
  const k3 = broadcasts(third);
  const receipt = receiptFor(threshold.keyPin(roster, 0, { k1, k2, k3 }));
  const fourth = clock.each(third, ({ record }) => threshold.revealImages(record, k3, receipt));
  const k4 = broadcasts(fourth);
  const results = clock.each(fourth, ({ record }) => threshold.finishKey(record, k4));

  const replayed = threshold.replayKey(roster, 0, { k1, k2, k3, k4 });
  for (const result of results) threshold.readKey(result.key.bytes, replayed.id);
  return { key: replayed, signers: results.slice(0, T).map(({ share }) => share) };
}

const { key, signers } = formCommittee(new Stopwatch(), new Stopwatch());

export function enrol(): number {
  const clock = new Stopwatch();
  formCommittee(clock, new Stopwatch());
  return clock.elapsed;
}

export function keygen(): number {
  const clock = new Stopwatch();
  formCommittee(new Stopwatch(), clock);
  return clock.elapsed;
}

/** An unlucky run counts towards the signature that follows it. */
export function sign(): number {
  const clock = new Stopwatch();
  const proposal = { purpose: 'action', message: random(), deadline: NOW + 3600, excluded: [] } as const;
  for (let counter = 0; ; counter++) {
    const request: SigningRequest = { ...proposal, counter };
    const held = (steps: (Step & { share: Uint8Array })[], step: (hers: Held) => Step) =>
      clock.each(steps, ({ share, record }) => ({ share, ...step({ share, record, now: NOW }) }));
    const first = clock.each(signers, (share) => ({
      share,
      ...threshold.approve({ share, now: NOW }, request),
    }));
    const s1 = broadcasts(first);
    const receipt = receiptFor(threshold.signingPin(key, request, s1));
    const second = held(first, (hers) => threshold.reveal(hers, s1, receipt));
    const s2 = broadcasts(second);
    const s3 = broadcasts(held(second, (hers) => threshold.respond(hers, s2)));
    const signature = clock.time(() => threshold.combine(key, request, { s1, s2, s3 }));
    if (!signature) continue;
    const context = new TextEncoder().encode('rainforest/threshold/v1/action');
    if (!mlDsa44.verify(request.message, signature, key.publicKey, { context }))
      throw new Error('The signature is invalid.');
    return clock.elapsed;
  }
}

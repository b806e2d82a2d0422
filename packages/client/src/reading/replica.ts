import { fields, type Bytes } from '@rainforest/protocol/bytes';
import { ignoring, RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { unwrap, wrap } from '@rainforest/protocol/symmetric';
import { openWithAny } from '../accounts/former-keys.ts';
import type { Actor } from '../actor.ts';
import { readBox, swapOf } from './boxes.ts';
import { DeviceStore, fetchKeyHistory } from './device-store.ts';
import { boxSize, pack, pad, unpack } from './packing.ts';
import { backdate, isSame, merge, write, type Registers, type Sparing } from './registers.ts';
import type { BoxWrite } from './types.ts';

/** Each box covers all her books. Places change at every page, and lie apart so that saving one is quick. */
export const BOXES = ['places', 'marks'] as const;
export type BoxName = (typeof BOXES)[number];

/** A box as the library holds it. */
export interface HeldBox {
  name: string;
  box: Bytes;
}

interface OpenBox extends HeldBox {
  registers: Registers;
  needsSealing: boolean;
}

/** With these, the two boxes make the eight that a member may have. */
const SPARES = ['-2', '-3', '-4'];
const GATHERED: Record<BoxName, WeakSet<Actor>> = { places: new WeakSet(), marks: new WeakSet() };
/** The enclave tells the time in whole seconds, and its answer takes a while to come. */
const CLOCK_TOLERANCE_MS = 10_000;
const CLOCK_ENTRY = 'clock';

const full = (): RainforestError =>
  new RainforestError('TOO_LARGE', 'There is no room for more notes and places. Remove some first.');

/** This device's copy of one box. Every change goes here first, and so needs no connection. */
export class Replica {
  readonly #actor: Actor;
  readonly #name: BoxName;
  readonly #device: DeviceStore;

  constructor(actor: Actor, name: BoxName) {
    this.#actor = actor;
    this.#name = name;
    this.#device = new DeviceStore(actor);
  }

  async read(): Promise<Registers> {
    const packed = await this.#device.get(this.#name);
    return packed ? unpack(packed) : new Map();
  }

  /** A value of null removes, and is allowed even when the box is full. */
  async set(key: string, value: unknown, spare?: Sparing): Promise<void> {
    const now = Date.now() + ((await this.#device.getJson<number>(CLOCK_ENTRY)) ?? 0);
    const device = await this.#device.alias('writer');
    await this.#device.exclusively(this.#name, async () => {
      const registers = await this.read();
      write(registers, key, value, { device, now }, spare);
      const packed = await pack(registers);
      if (value !== null && boxSize(packed) > Max.BOX_BYTES) throw full();
      await this.#device.put(this.#name, packed);
    });
  }

  /** Takes in all that the box holds. `isBehind` says that the box lacks something of this copy. */
  async pull(): Promise<HeldBox & { isBehind: boolean }> {
    const { name, box, registers, needsSealing } = await this.#find();
    const merged = await this.#absorb(registers);
    return { name, box, isBehind: needsSealing || !isSame(merged, registers) };
  }

  /** What would put this copy in place of a box that it has taken in. */
  async writeOver({ name, box }: HeldBox): Promise<BoxWrite> {
    const registers = await this.read();
    const packed = await pack(registers);
    if (boxSize(packed) > Max.BOX_BYTES) throw full();
    const sealed = await wrap(
      this.#actor.keys.secret('reading'),
      this.#context(),
      pad(packed, registers.size),
    );
    return swapOf(name, box, sealed);
  }

  /**
   * The first of the box and its spares that is empty or opens. One that does not open is left as it is: after a
   * restore it may be under keys of hers that the ledger has forgotten, and that will return.
   */
  async #find(): Promise<OpenBox> {
    const names = [this.#name, ...SPARES.map((suffix) => this.#name + suffix)];
    for (const [index, name] of names.entries()) {
      const found = await this.#fetch(name);
      if (!found) continue;
      if (found.box.length > 0) await this.#gather(names.slice(index + 1));
      return found;
    }
    throw new RainforestError(
      'DAMAGED',
      'The library’s copies of your places and notes do not open with your keys. They are left as they are, and this device keeps its own.',
    );
  }

  /** Once in a session, takes in what went to the spares while the box before them did not open. */
  async #gather(spares: string[]): Promise<void> {
    const gathered = GATHERED[this.#name];
    if (gathered.has(this.#actor)) return;
    for (const name of spares) {
      const spare = await this.#fetch(name);
      if (spare?.box.length === 0) break;
      if (spare) await this.#absorb(spare.registers);
    }
    gathered.add(this.#actor);
  }

  async #absorb(theirs: Registers): Promise<Registers> {
    const offset = await this.#learnClock();
    return this.#device.exclusively(this.#name, async () => {
      const ours = await this.read();
      const merged = merge(backdate(ours, theirs, Date.now() + offset), theirs);
      if (!isSame(merged, ours)) await this.#device.put(this.#name, await pack(merged));
      return merged;
    });
  }

  /** Remembers how far this device's clock is from the enclave's, for changes made with no connection. */
  async #learnClock(): Promise<number> {
    const gap = this.#actor.enclave.now() * 1000 - Date.now();
    const offset = Math.abs(gap) < CLOCK_TOLERANCE_MS ? 0 : gap;
    const known = (await this.#device.getJson<number>(CLOCK_ENTRY)) ?? 0;
    if (Math.abs(offset - known) < CLOCK_TOLERANCE_MS) return known;
    await this.#device.putJson(CLOCK_ENTRY, offset);
    return offset;
  }

  /** Undefined if none of her keys opens it. */
  async #fetch(name: string): Promise<OpenBox | undefined> {
    const box = await readBox(this.#actor, name);
    if (box.length === 0) return { name, box, registers: new Map(), needsSealing: false };
    const open = (secret: Bytes): Promise<Bytes> =>
      unwrap(secret, this.#context(), box, 'The library’s copy of your places and notes');
    const current = await open(this.#actor.keys.secret('reading')).catch(ignoring('DAMAGED'));
    const packed =
      current ??
      (await openWithAny(await fetchKeyHistory(this.#actor), (keys) => open(keys.secret('reading'))).catch(
        ignoring('DAMAGED'),
      ));
    return packed && { name, box, registers: await unpack(packed), needsSealing: !current };
  }

  #context(): Bytes {
    return fields('rainforest-box-v1', this.#actor.enclave.libraryId, this.#name);
  }
}

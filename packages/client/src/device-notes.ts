import type { Actor } from './actor.ts';
import { DeviceStore } from './reading/device-store.ts';

/** What a program remembers of her reading: JSON under a name, both hidden as her kept books are. It is never synced. */
export class DeviceNotes {
  readonly #actor: () => Actor;

  /** @internal */
  constructor(actor: () => Actor) {
    this.#actor = actor;
  }

  async get<Value>(name: string): Promise<Value | undefined> {
    const device = new DeviceStore(this.#actor());
    return device.getJson<Value>(await entryOf(device, name));
  }

  /** Stores what `change` makes of the note. Changes to one note take turns, also between processes. */
  async update<Value>(
    name: string,
    change: (note: Value | undefined) => Value | Promise<Value>,
  ): Promise<Value> {
    const device = new DeviceStore(this.#actor());
    const entry = await entryOf(device, name);
    return device.exclusively(entry, async () => {
      const note = await change(await device.getJson<Value>(entry));
      await device.putJson(entry, note);
      return note;
    });
  }
}

const entryOf = async (device: DeviceStore, name: string): Promise<string> =>
  `note-${await device.alias(`note/${name}`)}`;

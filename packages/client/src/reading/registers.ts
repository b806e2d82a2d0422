// Multi-value registers, which devices can change apart and merge in any order. docs/specifications/sync-format.md has the rule.

export interface Version<Value = unknown> {
  /** For each device, how many of its changes to this register the writer had seen. */
  seen: Record<string, number>;
  /** Milliseconds since 1970. It only orders versions whose writers knew nothing of each other. */
  at: number;
  /** Null for a removal. */
  value: Value | null;
}

/** Each register holds the versions that no other has replaced, latest first. */
export type Registers = Map<string, Version[]>;

export interface Writer {
  device: string;
  now: number;
}

const covers = (a: Version, b: Version): boolean =>
  Object.entries(b.seen).every(([device, count]) => (a.seen[device] ?? 0) >= count);

const identityOf = ({ seen, value }: Version): string => JSON.stringify([Object.entries(seen).sort(), value]);

function survivors(versions: Version[]): Version[] {
  // Of two copies of one version the earlier stays, since `backdate` has corrected it.
  const distinct = new Map(versions.toSorted((a, b) => b.at - a.at).map((one) => [identityOf(one), one]));
  return [...distinct]
    .filter(([, one]) => !versions.some((other) => covers(other, one) && !covers(one, other)))
    .sort(([nameA, a], [nameB, b]) => b.at - a.at || (nameA < nameB ? -1 : 1))
    .map(([, one]) => one);
}

/** Given a register's versions, latest first, picks those that a write must leave standing. */
export type Sparing<Value = unknown> = (versions: Version<Value>[]) => Version<Value>[];

/** Replaces every version that this device has seen, but for the spared, which stay as if written apart. */
export function write(
  registers: Registers,
  key: string,
  value: unknown,
  { device, now }: Writer,
  spare: Sparing = () => [],
): void {
  const versions = registers.get(key) ?? [];
  const spared = spare(versions);
  const seen: Version['seen'] = {};
  for (const version of versions.filter((one) => !spared.includes(one))) {
    for (const [other, count] of Object.entries(version.seen))
      seen[other] = Math.max(seen[other] ?? 0, count);
  }
  seen[device] = Math.max(0, ...versions.map((one) => one.seen[device] ?? 0)) + 1;
  const written = { seen, at: Math.max(now, ...spared.map(({ at }) => at + 1)), value };
  // A device's count covers its own earlier writes, as another tab's, so such a one gets a writer of its own.
  const apart = spared.map((one) =>
    covers(written, one) ? { ...one, seen: { ...one.seen, [crypto.randomUUID().slice(0, 8)]: 1 } } : one,
  );
  registers.set(key, survivors([written, ...apart]));
}

export function merge(a: Registers, b: Registers): Registers {
  const keys = [...new Set([...a.keys(), ...b.keys()])].sort();
  return new Map(keys.map((key) => [key, survivors([...(a.get(key) ?? []), ...(b.get(key) ?? [])])]));
}

/** Dates unsent versions no later than now, or a clock that ran ahead would outrank all until that time came. */
export function backdate(ours: Registers, sent: Registers, now: number): Registers {
  const backdated = new Map(ours);
  for (const [key, versions] of ours) {
    if (versions.every(({ at }) => at <= now)) continue;
    const known = new Set(sent.get(key)?.map(identityOf));
    backdated.set(
      key,
      versions.map((one) => (known.has(identityOf(one)) ? one : { ...one, at: Math.min(one.at, now) })),
    );
  }
  return backdated;
}

export function isSame(a: Registers, b: Registers): boolean {
  return (
    a.size === b.size && [...a].every(([key, held]) => JSON.stringify(held) === JSON.stringify(b.get(key)))
  );
}

/** The registers whose keys start with `prefix`, each by the rest of its key. */
export function under<Value>(registers: Registers, prefix: string): [string, Version<Value>[]][] {
  return [...registers]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, versions]) => [key.slice(prefix.length), versions as Version<Value>[]]);
}

// Whether the browser keeps this device's data when it is short of room. WebKitGTK has no way to ask.
const manager = (): StorageManager | undefined => navigator.storage;

export function askToPersist(): void {
  void manager()?.persist();
}

export async function isPersisted(): Promise<boolean> {
  return (await manager()?.persisted()) ?? false;
}

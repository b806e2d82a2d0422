export const BOX_STORE = Symbol('BoxStore');

export interface Box {
  contents: Buffer;
  writtenAt: Date;
}

/** Small values that change, in folders. Callers pass only letters, digits and hyphens, and a slash within a folder. */
export interface BoxStore {
  read(folder: string, name: string): Promise<Box | undefined>;
  names(folder: string): Promise<string[]>;
  /** Stores all of it or nothing, and resolves once it would survive a crash. */
  write(folder: string, name: string, contents: Buffer): Promise<void>;
  /** Of several callers that delete one box, only one is told true. */
  delete(folder: string, name: string): Promise<boolean>;
}

import { fileURLToPath } from 'node:url';
import type { Programs } from '@rainforest/infra';

/** A path in dist/, where this module runs from lib/. */
export function shipped(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const PROGRAMS: Programs = {
  fabric: shipped('bin/rainforest-fabric'),
  chaincode: shipped('bin/rainforest-chaincode'),
};

/** This command, for running another verb in a process of its own. */
export function ownCommand(...args: string[]): { program: string; args: string[] } {
  return { program: process.execPath, args: [shipped('rainforest.mjs'), ...args, '--json'] };
}

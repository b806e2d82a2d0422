import { homedir } from 'node:os';
import { join } from 'node:path';

export const DEFAULT_PORT = 4700;
export const DEFAULT_DATA = './rainforest-data';

export function defaultProfile(): string {
  return join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'rainforest', 'profile');
}

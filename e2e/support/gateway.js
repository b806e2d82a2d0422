import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { person } from './command.js';
import { PASSPHRASE } from './sdk.js';
import { COMMAND } from './server.js';

/** Runs the built `rainforest gateway` for the account with this phrase. */
export async function startGateway(libraryUrl, phrase, options = []) {
  const owner = person(() => libraryUrl);
  await owner.run(['recover'], { input: phrase });
  return runGateway(libraryUrl, owner, options);
}

/** The same, in a profile that a `person` already has. */
export async function runGateway(libraryUrl, owner, options = []) {
  const args = ['gateway', '--port', '0', '--json', '--url', libraryUrl, '--profile', owner.profile];
  const child = spawn(process.execPath, [COMMAND, ...args, ...options], {
    env: { ...process.env, RAINFOREST_PASSPHRASE: PASSPHRASE },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
  const { url, tokenFile, opds, sync, passwordFile } = JSON.parse(line);
  const token = readFileSync(tokenFile, 'utf8').trim();
  const post = (body, bearer = token, signal = undefined) =>
    fetch(url, {
      method: 'POST',
      headers: { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' },
      body,
      signal,
    });
  return {
    url,
    tokenFile,
    token,
    opds,
    sync,
    password: readFileSync(passwordFile, 'utf8').trim(),
    owner,
    post,
    ask: async (query, variables) => (await post(JSON.stringify({ query, variables }))).json(),
    /** Resolves with the exit status. */
    stop: async () => (child.kill(), (await closed)[0]),
  };
}

import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/client';
import { unlessSilent } from '@rainforest/client/keyless';
import type { Command } from 'commander';
import { Context, globalsOf, verb, wholeNumber } from '../context.ts';

const DEFAULT_PORT = 4780;
const DEFAULT_HOME_PORT = 4781;
const SHORTEST = { token: 22, password: 12 };

interface GatewayOptions {
  port: number;
  tokenFile?: string;
  homeNetwork?: string | true;
  homePort: number;
  passwordFile?: string;
  openly?: boolean;
}

export function addGatewayVerb(program: Command): void {
  const port = wholeNumber(0, 65_535);
  verb(
    program,
    'gateway',
    'offer this profile to programs as plain GraphQL, and its books to e-readers',
    'rainforest gateway --home-network',
  )
    .option('--port <N>', 'on loopback; 0 takes a free one', port, DEFAULT_PORT)
    .option(
      '--token-file <FILE>',
      'holds the token, and is made if absent (default: gateway-token in the profile)',
    )
    .option('--home-network [ADDRESS]', 'also serve e-readers, and nothing else, on your home network')
    .option('--home-port <N>', 'on the home network', port, DEFAULT_HOME_PORT)
    .option(
      '--password-file <FILE>',
      'holds the password for e-readers, and is made if absent (default: e-reader-password in the profile)',
    )
    .option('--openly', 'let e-readers download a file over 64 MiB, which tells the library what it is')
    .action(runGateway);
}

async function runGateway(options: GatewayOptions, command: Command): Promise<void> {
  const { port, homeNetwork, homePort, openly = false } = options;
  const { homeAddress, newPassword, newToken, startGateway } = await import('@rainforest/gateway');
  const home =
    homeNetwork === undefined
      ? undefined
      : { address: homeAddress(homeNetwork === true ? undefined : homeNetwork), port: homePort };
  const context = new Context(command);
  const session = await context.unlock();
  void session.prepareReading();

  const { profile } = globalsOf(command);
  const tokenFile = resolve(options.tokenFile ?? join(profile, 'gateway-token'));
  const passwordFile = resolve(options.passwordFile ?? join(profile, 'e-reader-password'));
  const token = await secretIn(tokenFile, 'token', newToken());
  const password = await secretIn(passwordFile, 'password', newPassword());
  if (password === token)
    throw new RainforestError('BAD_INPUT', 'The password for e-readers must differ from the token.');
  const libraryName = (await unlessSilent(context.library.info()))?.facts?.name ?? 'Rainforest';

  const gateway = await startGateway(session, {
    token,
    password,
    port,
    home,
    openly,
    libraryName,
    libraryUrl: context.library.url,
  });
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  const { account } = session;
  const [url, sync] = [`${gateway.local}/graphql`, gateway.home ?? gateway.local];
  context.print({ url, account, tokenFile, opds: `${sync}/opds`, sync, passwordFile }, [
    `For e-readers ${home ? 'on your home network' : 'on this machine (others need --home-network)'}:`,
    `  Catalogue (OPDS):  ${sync}/opds`,
    `  Progress sync:     ${sync}`,
    // Output that is not a terminal may be a log.
    `  Password:          ${process.stdout.isTTY ? password : `in ${passwordFile}`} (with any user name)`,
    `Whoever has the token in ${tokenFile} acts as account ${account}.`,
    `The gateway is ready at ${url}`,
  ]);
  await stopped;
  await gateway.close();
  session.lock();
}

async function secretIn(file: string, kind: keyof typeof SHORTEST, fresh: string): Promise<string> {
  await writeFile(file, `${fresh}\n`, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  });
  const secret = (await readFile(file, 'utf8')).trim();
  if (/^[!-~]{0,200}$/.test(secret) && secret.length >= SHORTEST[kind]) return secret;
  throw new RainforestError(
    'BAD_INPUT',
    `The ${kind} in ${file} must be ${SHORTEST[kind]} to 200 ASCII letters, digits or signs.`,
  );
}

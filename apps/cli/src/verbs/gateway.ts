import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RainforestError } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, globalsOf, verb, wholeNumber } from '../context.ts';

const DEFAULT_PORT = 4780;

export function addGatewayVerb(program: Command): void {
  verb(
    program,
    'gateway',
    'offer this profile to programs on this machine, as plain GraphQL',
    'rainforest gateway --profile ~/shop --token-file shop.token',
  )
    .option('--port <N>', 'on loopback; 0 takes a free one', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option(
      '--token-file <FILE>',
      'holds the token, and is made if absent (default: gateway-token in the profile)',
    )
    .action(async (options: { port: number; tokenFile?: string }, command: Command) => {
      const context = new Context(command);
      const session = await context.unlock();
      void session.prepareReading();
      const tokenFile = resolve(options.tokenFile ?? join(globalsOf(command).profile, 'gateway-token'));
      const { startGateway } = await import('@rainforest/gateway');
      const gateway = await startGateway(session, await tokenIn(tokenFile), options.port);
      const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
      context.print({ url: gateway.url, account: session.account, tokenFile }, [
        `Whoever has the token in ${tokenFile} acts as account ${session.account}.`,
        `The gateway is ready at ${gateway.url}`,
      ]);
      await stopped;
      await gateway.close();
      session.lock();
    });
}

async function tokenIn(file: string): Promise<string> {
  await writeFile(file, `${randomBytes(32).toString('base64url')}\n`, { flag: 'wx', mode: 0o600 }).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    },
  );
  const token = (await readFile(file, 'utf8')).trim();
  if (/^[!-~]{22,200}$/.test(token)) return token;
  throw new RainforestError(
    'BAD_INPUT',
    `The token in ${file} must be 22 to 200 ASCII letters, digits or signs.`,
  );
}

import { resolve } from 'node:path';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Command } from 'commander';
import { globalsOf, report, verb, wholeNumber } from '../context.ts';
import { warn } from '../output.ts';
import { stopped, untilStopped } from '../serve/stopping.ts';

const DEFAULT_PORT = 4790;

export function addStewardVerb(program: Command): void {
  verb(
    program,
    'steward',
    'start each month and record card payments, away from the server (operator)',
    'rainforest steward --url https://library.example.org --data /srv/steward',
  )
    .option('--data <DIR>', 'the folder that holds its keys', './rainforest-steward')
    .option('--host <ADDRESS>', 'where it listens, for the API and for Stripe’s webhook', '127.0.0.1')
    .option('--port <N>', 'the port for both; 0 takes a free one', wholeNumber(0, 65_535), DEFAULT_PORT)
    .action(async ({ data, host, port }: { data: string; host: string; port: number }, command: Command) => {
      const settings = {
        url: globalsOf(command).url,
        folder: resolve(data),
        host,
        port,
        stripeUrl: stripeUrl(),
      };
      await untilStopped(async (signal, cleanups) => {
        const { startSteward } = await import('@rainforest/steward');
        const steward = await startSteward({ ...settings, log });
        cleanups.push(() => {
          steward.close();
        });
        const { url, fingerprint } = steward;
        report(command, { url, fingerprint }, [
          `Its fingerprint: ${fingerprint}`,
          `The steward is ready at ${url}`,
        ]);
        await stopped(signal);
      });
      // Each of its steps may be cut off, and a long rotation must not hold up the server's stop.
      process.exit();
    });
}

function log(event: string): void {
  warn(JSON.stringify({ time: new Date().toISOString(), msg: event }));
}

/** The key is sent there in the clear, so it must be on this machine. */
function stripeUrl(): URL | undefined {
  const given = process.env.RAINFOREST_STRIPE_URL;
  if (!given) return undefined;
  if (/^http:\/\/127\.0\.0\.1:\d{1,5}\/?$/.test(given) && URL.canParse(given)) return new URL(given);
  throw new RainforestError('BAD_INPUT', 'RAINFOREST_STRIPE_URL must name a mock, as http://127.0.0.1:PORT.');
}

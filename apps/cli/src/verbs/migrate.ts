import type { MigrationStatus, Step } from '@rainforest/infra';
import { type Command, Option } from 'commander';
import { report, verb, wantsJson, wholeNumber } from '../context.ts';
import { DEFAULT_DATA } from '../defaults.ts';
import { warn } from '../output.ts';
import { askToGoOn, isTerminal } from '../prompts.ts';
import { PROGRAMS } from '../serve/shipped.ts';

interface Options {
  data: string;
  to?: number;
  rollBack?: boolean;
  status?: boolean;
}

const LAST_STEP = 5;
const ADVICE = 'Now make a backup, and copy config/connection.json to any further copy of the API.';
const ACCEPTED = {
  classical: 'classical certificates (before step 2)',
  mixed: 'classical certificates, and those of its hybrid authority (step 2)',
  certified: 'certificates of its hybrid authority (step 3 or 4)',
  hybrid: 'only hybrid signatures (step 5)',
};

export function addMigrateVerb(network: Command): void {
  verb(
    network,
    'migrate',
    'move a running library from classical signatures to hybrid ones, in five steps',
    'rainforest network migrate --data /srv/library',
  )
    .option('--data <DIR>', 'this organisation’s data folder', DEFAULT_DATA)
    .option('--to <STEP>', 'stop after this step', wholeNumber(0, LAST_STEP))
    .option('--roll-back', 'undo all steps, or those after --to; not once step 5 has begun')
    .addOption(new Option('--status', 'show how far it is, and change nothing').conflicts(['to', 'rollBack']))
    .action(async (options: Options, command: Command) => {
      const { migrate, migrationStatus, STEPS } = await import('@rainforest/infra');
      const { data, to = LAST_STEP, rollBack, status } = options;
      const mayAsk = isTerminal() && !wantsJson(command);
      if (
        mayAsk &&
        !status &&
        !rollBack &&
        to === LAST_STEP &&
        (await migrationStatus(data, PROGRAMS)).step < to
      )
        await askToGoOn('Step 5 cannot be undone; --to 4 stops before it. Go through all five?');
      const result = await (status
        ? migrationStatus(data, PROGRAMS)
        : migrate({ ...options, programs: PROGRAMS, log: warn }));
      report(command, result, [...describe(result, STEPS), ...(status ? [] : [ADVICE])]);
    });
}

function describe(status: MigrationStatus, steps: readonly Step[]): string[] {
  const { organisation, step: done, unfinished, identities, trusts, awaiting } = status;
  const stateOf = (step: number): string =>
    step <= done ? 'done' : step === done + 1 && unfinished ? 'half done' : 'to do';
  return [
    ...steps.map(({ title }, at) => `${at + 1}. ${stateOf(at + 1).padEnd(10)} ${title}`),
    '',
    `Certificates of ${organisation}: ${Object.entries(identities)
      .map(([name, kind]) => `${name} ${kind}`)
      .join(', ')}.`,
    ...Object.entries(trusts).map(([name, trust]) => `From ${name} the ledger takes ${ACCEPTED[trust]}.`),
    ...(awaiting.length > 0
      ? [
          `Step 4 waits until ${awaiting.join(' and ')} ${awaiting.length > 1 ? 'have' : 'has'} done step 3. Run this again then.`,
        ]
      : []),
  ];
}

import type { Rotation, RotationPlan, RotationProgress } from '@rainforest/client';
import type { Command } from 'commander';
import { Context, retryable, verb } from '../context.ts';
import { count, day, showProgress } from '../output.ts';
import { askToGoOn, isTerminal } from '../prompts.ts';

interface Options {
  sameMonth?: boolean;
  ifDue?: boolean;
  early?: boolean;
}

export function addRotationVerb(program: Command): void {
  retryable(
    verb(
      program,
      'rotate',
      'end the month, and move every shelf to a new key (librarian)',
      'rainforest rotate --if-due',
    ),
  )
    .option('--same-month', 'change the key but not the month, as after a leak')
    .option('--if-due', 'do nothing before the due date')
    .option('--early', 'end the month before its due date, without asking')
    .action(async ({ sameMonth, ifDue, early }: Options, command: Command) => {
      const context = new Context(command);
      const session = await context.unlock();
      const confirmEarly = isTerminal() ? askToEnd : undefined;
      const options = { ...context.writeOptions, sameMonth, ifDue, early, confirmEarly, onProgress };
      const rotation = await session.rotate(options);
      if (rotation.rotated) {
        context.print(rotation, [describe(rotation)]);
      } else {
        const { month, dueAt } = await session.rotationPlan();
        const why = ifDue ? '' : 'that month has ended already, and ';
        context.print(rotation, [`Nothing to do: ${why}month ${month} runs until ${day(dueAt)}.`]);
      }
    });
}

function askToEnd({ month, dueAt }: RotationPlan): Promise<void> {
  return askToGoOn(`Month ${month} runs until ${day(dueAt)}. End it now for all who have not renewed?`);
}

function onProgress({ step, done, total }: RotationProgress): void {
  showProgress(step === 'token' ? 'Making the token' : `Moving shelves: ${done} of ${total}`);
}

function describe({ resumed, month, shelves }: Rotation): string {
  const what = resumed ? 'Finished an interrupted rotation' : 'Rotated';
  return `${what}. It is month ${month}, with ${count(shelves, 'shelf', 'shelves')} under the new key.`;
}

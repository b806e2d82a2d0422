import type { Command } from 'commander';
import { Context, verb } from '../context.ts';
import { count, day, showProgress } from '../output.ts';
import { askToGoOn, isTerminal } from '../prompts.ts';

export function addRotationVerb(program: Command): void {
  verb(
    program,
    'rotate',
    'end the month, and move every shelf to a new key (librarian)',
    'rainforest rotate --if-due',
  )
    .option('--same-month', 'change the key but not the month, as after a leak')
    .option('--if-due', 'do nothing before the due date')
    .action(async ({ sameMonth, ifDue }: { sameMonth?: boolean; ifDue?: boolean }, command: Command) => {
      const context = new Context(command);
      const session = await context.unlock();
      const plan = await session.rotationPlan();
      const dueDay = day(plan.dueAt);
      const endsEarly = !plan.due && !plan.lagging && !sameMonth && !ifDue;
      if (endsEarly && isTerminal() && !context.json) {
        await askToGoOn(`Month ${plan.month} runs until ${dueDay}. End it now for all who have not renewed?`);
      }
      const rotation = await session.rotate({
        sameMonth,
        ifDue,
        onProgress({ step, done, total }) {
          showProgress(step === 'token' ? 'Making the token' : `Moving shelves: ${done} of ${total}`);
        },
      });
      const what = rotation.resumed ? 'Finished an interrupted rotation' : 'Rotated';
      context.print(rotation, [
        rotation.rotated
          ? `${what}. It is month ${rotation.month}, with ${count(rotation.shelves, 'shelf', 'shelves')} under the new key.`
          : `Nothing to do: month ${plan.month} runs until ${dueDay}.`,
      ]);
    });
}

import { RainforestError } from '@rainforest/protocol/errors';
import type { Jobs, Timed } from './jobs.ts';

/** The workbench uses keys of its own, and nobody's account. */
export const workbenchActions = {
  async runWorkbenchJob(name: keyof Jobs, inputs: unknown[]): Promise<Timed<unknown>> {
    const { jobs } = await import('./jobs.ts');
    if (!Object.hasOwn(jobs, name))
      throw new RainforestError('FORBIDDEN', `There is no job called "${name}".`);
    return (jobs[name] as (...inputs: unknown[]) => Promise<Timed<unknown>>)(...inputs);
  },
};

export type WorkbenchActions = typeof workbenchActions;

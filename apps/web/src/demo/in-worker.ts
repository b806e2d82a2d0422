import type { DemoGuest } from '@rainforest/protocol/demo';
import type { Outcomes, StepName } from './tour.ts';

/** A real library never loads the code behind these. */
export const demoActions = {
  async takeTourStep(name: StepName, newcomer: DemoGuest | undefined): Promise<Outcomes[StepName]> {
    return (await import('./tour-acts.ts')).takeStep(name, newcomer);
  },

  async createDemoApiKey(name: string): Promise<{ key: string }> {
    return (await (await import('./tour-acts.ts')).librarian()).apiKeys.create(name);
  },
};

export type DemoActions = typeof demoActions;

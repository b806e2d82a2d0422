import { useMutation } from '@tanstack/react-query';
import { keyring } from '../session/keys/connection.ts';
import type { WorkbenchActions } from './in-worker.ts';
import type { Jobs, Timed } from './jobs.ts';

type ValueOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>['value'];
type OrMissing<Inputs> = { [Index in keyof Inputs]: Inputs[Index] | undefined };

export interface Job<Value> {
  /** Undefined while an input is missing. */
  run: (() => void) | undefined;
  isPending: boolean;
  error: Error | undefined;
  result: Timed<Value> | undefined;
}

/** One of the worker's jobs. Its outcome lasts only while its inputs stay the same, so nothing shown is stale. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  ...inputs: OrMissing<Parameters<Jobs[Name]>>
): Job<ValueOf<Name>> {
  const { mutate, variables, isPending, error, data } = useMutation({
    mutationFn: async (given: unknown[]) =>
      (await (await keyring<WorkbenchActions>()).runWorkbenchJob(name, given)) as Timed<ValueOf<Name>>,
  });
  const isCurrent = variables?.every((given, index) => given === inputs[index]) ?? false;
  const run = (): void => {
    mutate(inputs);
  };
  return {
    run: (inputs as unknown[]).includes(undefined) ? undefined : run,
    isPending: isCurrent && isPending,
    error: (isCurrent && error) || undefined,
    result: isCurrent ? data : undefined,
  };
}

import type { OpeningPlan } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { useMutation, useMutationState } from '@tanstack/react-query';
import { Download, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { FetchQuestion } from './fetch-question.tsx';
import { refreshKept } from './kept.ts';
import { type Consent, needsConsent, planOf } from './plan.ts';

export interface Fetching extends Consent {
  update: boolean;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

interface FetchButtonProps {
  label: string;
  file: TitleFile;
  /** Whether it is for the library's present version, even if the device has an earlier one. */
  update?: boolean;
  run: (options: Fetching) => Promise<unknown>;
}

interface Request {
  /** Undefined until she has been asked. */
  consent?: Consent;
  controller: AbortController;
}

/** For whatever needs a whole file. It goes on when she leaves the book's page, and shows again when she comes back. */
export function FetchButton({ label, file, update = false, run }: FetchButtonProps): ReactNode {
  const [question, setQuestion] = useState<OpeningPlan>();
  const [share, setShare] = useState(0);
  const mutationKey = ['fetch', label, file.id];
  const [running] = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => (state.variables as Request).controller,
  });
  const fetching = useMutation({
    mutationKey,
    async mutationFn({ consent, controller: { signal } }: Request) {
      const plan = await planOf(file.id);
      if (!consent && needsConsent(plan, update)) {
        setQuestion(plan);
        return;
      }
      const onProgress = (done: number, total: number): void => {
        setShare(done / total);
      };
      await run({
        openly: false,
        plan,
        ...consent,
        update: update && plan.isOutdated,
        signal,
        onProgress,
      }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    },
    onSettled: refreshKept,
  });
  function start(consent?: Consent): void {
    setQuestion(undefined);
    setShare(0);
    fetching.mutate({ consent, controller: new AbortController() });
  }
  return (
    <>
      <Button
        icon={Download}
        isPending={running !== undefined}
        onPress={() => {
          start();
        }}
      >
        {running ? `Downloading…${share > 0 ? ` ${Math.floor(100 * share)}%` : ''}` : label}
      </Button>
      {running && !question && (
        <Button
          variant="quiet"
          icon={X}
          onPress={() => {
            running.abort();
          }}
        >
          Cancel
        </Button>
      )}
      {question && (
        <FetchQuestion
          plan={question}
          size={file.size}
          onChoose={start}
          onCancel={() => {
            setQuestion(undefined);
          }}
        />
      )}
      <ErrorNotice error={fetching.error} />
    </>
  );
}

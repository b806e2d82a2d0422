import type { OpeningPlan } from '@rainforest/client';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { buffered } from '@rainforest/protocol/stored';
import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useState } from 'react';
import { STATUS } from '../../account/unlocking/members-only.tsx';
import { refreshKept } from '../../my-books/offline/kept.ts';
import {
  type Consent,
  needsConsent,
  needsFetch,
  planOf,
  type Progress,
} from '../../my-books/offline/plan.ts';
import { keyring } from '../../session/keys/connection.ts';
import type { Keyring } from '../../session/keys/keyring.ts';
import { MEMBER, queryClient } from '../../session/library/queries.ts';

type Opened = Awaited<ReturnType<Keyring['openBook']>>;

/** One try at opening a file. Another `visit` is another try. */
export interface Opening {
  fileId: string;
  visit: string;
  isFree: boolean;
  /** Whether she has asked for the file that replaced her copy. */
  update: boolean;
  /** Undefined until she has been asked. */
  consent: Consent | undefined;
}

/** A failure is an outcome too, so that nothing that retries failed queries ever fetches a book unasked. */
export interface Outcome {
  opened?: Opened;
  question?: OpeningPlan;
  error?: Error;
}

/** Long enough for a click to lead to the reading screen. */
const HEAD_START_MS = 2000;

let headStart: { fileId: string; at: number; opened: Promise<Opened | undefined> } | undefined;

/** For the click that leads to a book: if the device holds it, her keys get to work while the screen changes. */
export function startOpening(fileId: string): void {
  const opened = planOf(fileId).then(async (plan) =>
    plan.isKept ? (await keyring()).openBook(fileId, { plan }) : undefined,
  );
  // The reading screen reports a failure.
  opened.catch(() => undefined);
  headStart = { fileId, at: Date.now(), opened };
}

function takeHeadStart(fileId: string): Promise<Opened | undefined> | undefined {
  const taken = headStart;
  headStart = undefined;
  return taken?.fileId === fileId && Date.now() - taken.at < HEAD_START_MS ? taken.opened : undefined;
}

async function open(
  { fileId, isFree, update, consent }: Opening,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Outcome> {
  const started = await takeHeadStart(fileId);
  if (started) return { opened: started };
  const [keys, plan] = await Promise.all([keyring(), planOf(fileId)]);
  if (!needsFetch(plan, update)) return { opened: await keys.openBook(fileId, { plan }) };
  // The page's own copy, which is asked for only if the page has none yet, and then whatever the book.
  const status = queryClient.query({ queryKey: STATUS, queryFn: () => keys.status(), staleTime: Infinity });
  status.catch(() => undefined);
  if (!consent && needsConsent(plan, update)) {
    // There is no point in asking someone who would then be refused.
    const { subscribed, suspended, roles } = await status;
    if (isFree || (!suspended && (subscribed || roles.includes('librarian')))) return { question: plan };
    throw new RainforestError('NOT_SUBSCRIBED', 'This book is for subscribers.');
  }
  onProgress(0, plan.fetchSize);
  const opened = await keys.openBook(fileId, { plan, ...consent, update, signal, onProgress });
  void refreshKept();
  return { opened };
}

const keyOf = ({ fileId, visit }: Opening): string[] => [MEMBER, 'opening', fileId, visit];

/** Leaving the screen ends a fetch. `progress` is set from when one starts. */
export function useOpening(
  opening: Opening,
): Outcome & { progress?: Progress; sourceOf: (size: number) => ByteSource } {
  const [progress, setProgress] = useState<Progress>();
  const query = {
    queryKey: keyOf(opening),
    queryFn: ({ signal }) =>
      open(opening, signal, (done, total) => {
        setProgress({ done, total });
      }).catch((error: unknown) => {
        // This refusal comes before any fetch, and a payment or a renewal must be able to try again.
        if (hasCode(error, 'NOT_SUBSCRIBED')) throw error;
        return { error: error as Error };
      }),
    staleTime: ({ state }) => (state.data ? 'static' : Infinity),
    refetchOnWindowFocus: false,
    structuralSharing: false,
    gcTime: 0,
  } satisfies UseQueryOptions<Outcome>;
  const { data, error: refusal } = useQuery<Outcome>(query);
  return {
    error: refusal ?? undefined,
    ...data,
    progress,
    // Its reads wait for the opening, so the reader can get ready while the keys are at work.
    sourceOf(size) {
      let outcome: Promise<Outcome> | undefined;
      return buffered({
        size,
        async read(offset, length) {
          const { opened, error } = await (outcome ??= queryClient.query<Outcome>(query));
          if (!opened) throw error ?? new Error('The book is not open.');
          return opened.read(offset, length);
        },
      });
    },
  };
}

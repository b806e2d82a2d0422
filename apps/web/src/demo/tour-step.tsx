import { useMutation } from '@tanstack/react-query';
import { ArrowRight, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useRef } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { useWarmKeyring } from '../session/keys/use-warm-keyring.ts';
import { INFO, MEMBER, refresh } from '../session/library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Hint } from '../ui/layout.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { fetchHeight } from './demo-server.ts';
import type { DemoActions } from './in-worker.ts';
import { LedgerView } from './ledger-view.tsx';
import { STEPS } from './steps.tsx';
import { STEP_NAMES, type StepName, type Tour } from './tour.ts';
import { loadTour, saveTour } from './visit.ts';
import styles from './tour.module.css';

export const TOUR_STEP = ['demo', 'step'];

interface TourStepProps<Name> {
  name: Name;
  tour: Tour;
  isWorking: boolean;
}

export function TourStep<Name extends StepName>({ name, tour, isWorking }: TourStepProps<Name>): ReactNode {
  useWarmKeyring();
  const router = useRouter();
  const taking = useMutation({ mutationKey: TOUR_STEP, mutationFn: take });
  const top = useRef<HTMLDivElement>(null);
  const step = STEPS[name];
  const done = tour.done[name];
  const next = STEP_NAMES[STEP_NAMES.indexOf(name) + 1];
  const onward = next ? `Next: ${STEPS[next].label.toLowerCase()}` : 'Finish, and look around';

  // One button does the step and then leads on, so that the keyboard's focus is never lost.
  const press = (): void => {
    taking.reset();
    top.current?.scrollIntoView({ block: matchMedia('(width < 54rem)').matches ? 'start' : 'nearest' });
    if (!done) taking.mutate(name);
    else if (next) saveTour({ ...tour, shown: next });
    else router.push('/demo/enter/?as=reader');
  };

  return (
    <div className={styles.step}>
      <div ref={top} aria-live="polite" className={styles.story}>
        <h2>{step.title}</h2>
        <p>{step.story}</p>
      </div>
      <Button
        variant="primary"
        className={styles.action}
        icon={done ? ArrowRight : Play}
        isPending={!done && isWorking}
        onPress={press}
      >
        {done ? onward : isWorking ? step.working : step.button}
      </Button>
      {taking.variables === name && taking.error && (
        <div className={styles.failure}>
          <ErrorNotice error={taking.error} />
        </div>
      )}
      <div className={styles.sides}>
        <section aria-label={step.knower} className={styles.known}>
          <h3>{step.knower}</h3>
          {done ? step.known(done.outcome) : <Hint>Press “{step.button}” to find out.</Hint>}
          {done && <Hint>{step.moral}</Hint>}
        </section>
        {step.seen?.(done?.outcome) ?? <LedgerView span={done} />}
      </div>
    </div>
  );
}

/** The height is saved first, so the blocks of an attempt that a reload cut short are still shown. */
async function take(name: StepName): Promise<void> {
  const start = loadTour().triedAt ?? (await fetchHeight());
  saveTour({ ...loadTour(), triedAt: start });
  const outcome = await (
    await keyring<DemoActions>()
  ).takeTourStep(name, loadTour().done.join?.outcome.newcomer);
  const end = await fetchHeight();
  const { shown, done } = loadTour();
  saveTour({ shown, done: { ...done, [name]: { start, end, outcome } } });
  void refresh(INFO, MEMBER);
}

'use client';

import { Check, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsMutating } from '@tanstack/react-query';
import { Page } from '../shell/page.tsx';
import { Button } from '../ui/button.tsx';
import { Hint, Row } from '../ui/layout.tsx';
import { DemoOnly } from './demo-only.tsx';
import { STEPS } from './steps.tsx';
import { TOUR_STEP, TourStep } from './tour-step.tsx';
import { NEW_TOUR, STEP_NAMES } from './tour.ts';
import { saveTour, useTour } from './visit.ts';
import styles from './tour.module.css';

export function TourScreen(): ReactNode {
  return (
    <DemoOnly>
      <TourPage />
    </DemoOnly>
  );
}

function TourPage(): ReactNode {
  const tour = useTour();
  const isWorking = useIsMutating({ mutationKey: TOUR_STEP }) > 0;
  const firstUndone = STEP_NAMES.find((name) => !tour.done[name]);

  return (
    <Page
      title="What does the library see?"
      intro="Follow one reader through a month. Each step really happens, and the blocks are read back from the ledger."
    >
      <ol aria-label="Steps" className={styles.trail}>
        {STEP_NAMES.map((name, index) => (
          <li key={name}>
            <button
              type="button"
              aria-current={name === tour.shown && 'step'}
              disabled={!tour.done[name] && name !== firstUndone}
              onClick={() => {
                saveTour({ ...tour, shown: name });
              }}
            >
              <span className={styles.number}>
                {tour.done[name] ? <Check role="img" aria-label="Done:" /> : index + 1}
              </span>
              {STEPS[name].label}
            </button>
          </li>
        ))}
      </ol>
      <TourStep name={tour.shown} tour={tour} isWorking={isWorking} />
      <Row className={styles.foot}>
        <Hint>The enclave is simulated here: whoever controls the server’s machine can read its keys.</Hint>
        {tour.done.join && (
          <Button
            variant="quiet"
            icon={RotateCcw}
            isDisabled={isWorking}
            onPress={() => {
              saveTour(NEW_TOUR);
            }}
          >
            Start again
          </Button>
        )}
      </Row>
    </Page>
  );
}

import type { OpeningPlan } from '@rainforest/client';
import type { ReactNode } from 'react';
import { count, formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import type { Consent } from './plan.ts';

interface FetchQuestionProps {
  plan: OpeningPlan;
  /** Of the file itself. */
  size: number;
  onChoose: (consent: Consent) => void;
  onCancel: () => void;
}

function reasonFor({ hiddenAmong, fetchSize }: OpeningPlan): { title: string; text: string } {
  if (hiddenAmong === 0) {
    return { title: 'This book is too large to hide', text: 'It can only be fetched openly.' };
  }
  if (hiddenAmong === 1) {
    return {
      title: 'No other book hides this one',
      text: `The library has none to mistake it for, so its server will know which book you fetch. It comes whole, in ${formatSize(fetchSize)}, so the server will not see where you are in it.`,
    };
  }
  return {
    title: `Fetch ${formatSize(fetchSize)}?`,
    text: `That is what it takes to hide this book among ${count(hiddenAmong, 'book')}. It then opens from this device.`,
  };
}

export function FetchQuestion({ plan, size, onChoose, onCancel }: FetchQuestionProps): ReactNode {
  const { title, text } = reasonFor(plan);
  const choosing = (openly: boolean) => () => {
    onChoose({ openly, plan });
  };
  return (
    <Dialog
      title={title}
      onClose={onCancel}
      actions={
        <>
          <Button onPress={onCancel}>Cancel</Button>
          <Button onPress={choosing(true)}>Fetch it openly</Button>
          {plan.hiddenAmong > 0 && (
            <Button variant="primary" onPress={choosing(false)}>
              Fetch it
            </Button>
          )}
        </>
      }
    >
      <p>{text}</p>
      <Hint>
        Fetching it openly takes at most {formatSize(size)}. The server then sees which book it is and, if you
        read it as it comes, which part you are in and when.
      </Hint>
    </Dialog>
  );
}

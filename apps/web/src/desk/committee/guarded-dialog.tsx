import { hasCode } from '@rainforest/protocol/errors';
import { type ReactNode, useState } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog, type ActionDialogProps } from '../action-dialog.tsx';
import type { Wish } from '../in-worker.ts';
import { AskDialog } from './ask-dialog.tsx';

interface GuardedDialogProps<Result> extends ActionDialogProps<Result> {
  /** The same as `act`, for the committee. */
  wish: Wish;
  /** By default it is `onCancel`. */
  onAsked?: () => void;
}

/** An `ActionDialog` that offers to ask the committee, if the ledger says that she cannot do this alone. */
export function GuardedDialog<Result>({ wish, onAsked, ...props }: GuardedDialogProps<Result>): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  async function act(): Promise<Result> {
    try {
      return await props.act();
    } catch (error) {
      if (hasCode(error, 'NEEDS_APPROVAL')) setRefusal(error.message);
      throw error;
    }
  }
  if (!refusal) return <ActionDialog {...props} act={act} />;
  return (
    <AskDialog
      title="Ask the committee?"
      wish={() => wish}
      onAsked={onAsked ?? props.onCancel}
      onCancel={props.onCancel}
    >
      <Notice>{refusal}</Notice>
      {props.children}
    </AskDialog>
  );
}

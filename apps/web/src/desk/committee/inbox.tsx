import type { Proposal } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card, Hint, Row, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import { type Decision, decisionsAt } from './decisions.tsx';
import { FileButtons } from './downloads.tsx';
import { Roster } from './fingerprint.tsx';
import { Request } from './request.tsx';
import { Standing, StateBadge } from './standing.tsx';
import styles from './committee.module.css';

interface InboxProps {
  /** The open ones. */
  proposals: Proposal[];
  /** Whether she sits on the committee, and her share is elsewhere. */
  lacksShare: boolean;
}

export function Inbox({ proposals, lacksShare }: InboxProps): ReactNode {
  // The dialog keeps the proposal as it was, so that she decides on what she has read.
  const [open, setOpen] = useState<{ proposal: Proposal; decision: Decision }>();
  const close = (): void => {
    setOpen(undefined);
  };
  return (
    <Card title="Inbox" intro={proposals.length === 0 && 'Nothing is asked of the committee now.'}>
      {proposals.map((proposal) => (
        <Entry
          key={proposal.id}
          proposal={proposal}
          lacksShare={lacksShare}
          onDecide={(decision) => {
            setOpen({ proposal, decision });
          }}
        />
      ))}
      {open && (
        <ActionDialog
          title={open.decision.title}
          confirm={open.decision.confirm}
          isDangerous={open.decision.isDangerous}
          act={() => ask(({ committee }) => open.decision.act(committee))}
          onDone={close}
          onCancel={close}
        >
          <Request proposal={open.proposal} />
          {open.decision.explanation}
        </ActionDialog>
      )}
    </Card>
  );
}

interface EntryProps {
  proposal: Proposal;
  lacksShare: boolean;
  onDecide: (decision: Decision) => void;
}

function Entry({ proposal, lacksShare, onDecide }: EntryProps): ReactNode {
  const { account } = useStaffStatus();
  const { state, roster, yourTurn } = proposal;
  // Whoever is given a seat on a new committee needs no share of the old key.
  const isElsewhere = lacksShare && (state === 'approving' || state === 'signing') && yourTurn !== null;
  const decisions = decisionsAt(proposal, account).filter(({ isHerTurn }) => !(isHerTurn && isElsewhere));
  return (
    <article aria-label={proposal.summary} className={styles.entry}>
      <Stack>
        <div aria-live="polite">
          <StateBadge state={state} />
        </div>
        <Request proposal={proposal} as="h3" />
        {roster && <Roster roster={roster} />}
        <Standing proposal={proposal} />
        <FileButtons proposal={proposal} />
        {isElsewhere ? (
          <Notice>To approve this, use the device on which you took your seat.</Notice>
        ) : (
          <Advice proposal={proposal} account={account} />
        )}
        {decisions.length > 0 && (
          <Row>
            {decisions.map((decision, index) => (
              <Button
                key={`${decision.label} ${index}`}
                variant={decision.isHerTurn ? 'primary' : 'secondary'}
                onPress={() => {
                  onDecide(decision);
                }}
              >
                {decision.label}
              </Button>
            ))}
          </Row>
        )}
      </Stack>
    </article>
  );
}

/** It speaks of her approval only once the ledger has it, so she may then close the page. */
function Advice({ proposal, account }: { proposal: Proposal; account: string }): ReactNode {
  const { state, yourTurn, approvedBy } = proposal;
  if (proposal.approvedElsewhere) {
    return (
      <Notice title="You approved this on another device">
        The signature waits for that device. Open the library there, or approve it again here, which starts
        the signature anew.
      </Notice>
    );
  }
  if (yourTurn === 'compare') {
    return (
      <Notice tone="warning" title="Compare the fingerprint with every member">
        Read out all 64 digits and the names, in person or by voice, and never through the library. If
        anything differs, decline: someone may have put in a key of their own.
      </Notice>
    );
  }
  if (yourTurn) return null;
  if (approvedBy.some((member) => member.account === account)) {
    return (
      <Notice tone="success" title="Your approval is recorded">
        You can close this page. Signing takes a few turns, which this device takes by itself whenever the
        library is open and unlocked on it.
      </Notice>
    );
  }
  if (state === 'joining') return <Hint>Once all have taken their seats, they compare a fingerprint.</Hint>;
  return (
    state !== 'approving' && (
      <Hint>
        Each member’s device takes its turns by itself, whenever the library is open and unlocked on it. They
        need not be online together, but may have to come back a few times.
      </Hint>
    )
  );
}

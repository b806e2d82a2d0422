import type { Denomination, Incident } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { UseQueryResult } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Badge, Card, FactList, Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { MemberLink, nameOf } from '../members/member-link.tsx';
import { ask, useDeskQuery } from '../queries.ts';
import { Table } from '../table.tsx';

const KINDS: Record<Incident['kind'], { label: string; advice: string }> = {
  refund: { label: 'Refund', advice: 'Stripe has paid this back, and the member still has what it bought.' },
  dispute: {
    label: 'Dispute',
    advice:
      'The cardholder’s bank has taken this back. Answer it at Stripe, and void the payment if you lose.',
  },
  uncredited: {
    label: 'Not credited',
    advice:
      'Stripe took this, but it could not be credited: the account is closed, the currency is another, or the committee declined. Refund it at Stripe, or record it as a deposit to the right member.',
  },
};

/** It has no amount if it was in another currency, or if she lacks its key. */
const sumOf = ({ amount }: Incident, library: Denomination): string =>
  amount > 0 ? formatAmount(amount, library) : 'See Stripe';

function useIncidents(): UseQueryResult<Incident[]> {
  return useDeskQuery(['incidents'], (desk) => desk.treasury.incidents());
}

/** For a treasurer's dashboard. */
export function IncidentsNotice(): ReactNode {
  const open = useIncidents().data?.filter(({ settled }) => !settled).length ?? 0;
  return (
    open > 0 && (
      <Notice
        tone="warning"
        title={`${count(open, 'card payment needs', 'card payments need')} your attention`}
      >
        <Link href="/desk/cards/">See the refunds and disputes</Link>
      </Notice>
    )
  );
}

export function Incidents(): ReactNode {
  const { library } = useStaffStatus();
  const [chosen, setChosen] = useState<Incident>();
  return (
    <Card
      title="Refunds and disputes"
      intro="What Stripe reports after a payment. No account changes until you decide."
    >
      <Loaded query={useIncidents()} label="Reading the reports…">
        {(incidents) =>
          incidents.length === 0 ? (
            <Hint>There have been none.</Hint>
          ) : (
            <Table
              label="Refunds and disputes"
              rows={incidents.toSorted((a, b) => Number(a.settled) - Number(b.settled))}
              keyOf={({ id }) => id}
              columns={[
                {
                  title: 'Member',
                  cell: (incident) => (incident.account ? <MemberLink {...incident} /> : 'Not known'),
                },
                { title: 'What', cell: ({ kind }) => KINDS[kind].label },
                { title: 'Reported', kind: 'minor', cell: ({ reportedAt }) => formatDate(reportedAt) },
                { title: 'Amount', kind: 'number', cell: (incident) => sumOf(incident, library) },
                {
                  title: 'Actions',
                  kind: 'actions',
                  cell: (incident) =>
                    incident.settled ? (
                      <Badge>Dealt with</Badge>
                    ) : (
                      <Button
                        variant="quiet"
                        onPress={() => {
                          setChosen(incident);
                        }}
                      >
                        Deal with it
                      </Button>
                    ),
                },
              ]}
            />
          )
        }
      </Loaded>
      {chosen && (
        <SettleDialog
          incident={chosen}
          onClose={() => {
            setChosen(undefined);
          }}
        />
      )}
    </Card>
  );
}

function SettleDialog({ incident, onClose }: { incident: Incident; onClose: () => void }): ReactNode {
  const { library } = useStaffStatus();
  const [voids, setVoids] = useState(false);
  const { id, kind, deposit, reference } = incident;
  async function settle(): Promise<void> {
    if (voids && deposit) await ask((desk) => desk.treasury.void(deposit));
    await ask((desk) => desk.treasury.settleIncident(id));
  }
  return (
    <ActionDialog
      title={KINDS[kind].label}
      confirm="Mark as dealt with"
      act={settle}
      onDone={onClose}
      onCancel={onClose}
    >
      <p>{KINDS[kind].advice}</p>
      <FactList
        facts={{
          Member: incident.account ? <bdi>{nameOf(incident)}</bdi> : null,
          Amount: sumOf(incident, library),
          'At Stripe': <code>{reference}</code>,
        }}
      />
      {deposit && (
        <Checkbox
          label="Void the whole payment"
          description="This takes back its months that have not passed, and what went to the balance. It cannot be undone."
          isSelected={voids}
          onChange={setVoids}
        />
      )}
    </ActionDialog>
  );
}

import type { RecordedGift } from '@rainforest/client';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, FactList, Hint, Row } from '../../ui/layout.tsx';
import { useStaffStatus } from '../desk.tsx';
import { Paged } from '../paged.tsx';
import { useDeskPages } from '../queries.ts';
import { Table, type TableColumn } from '../table.tsx';
import { ExposedGifts } from './exposed-gifts.tsx';
import { VoidButton } from './void-button.tsx';
import { worthOf } from './worth.ts';

const STATES = { unspent: 'Unused', spent: 'Redeemed', void: 'Voided' };

/** Enough to tell codes apart, and too little for someone who looks over her shoulder. */
const start = ({ code, readable }: RecordedGift): ReactNode =>
  readable ? <code>{code.slice(0, 9)}…</code> : '—';

const isPrintable = ({ state, readable }: RecordedGift): boolean => state === 'unspent' && readable;

export function GiftList({ onShow }: { onShow: (gifts: RecordedGift[]) => void }): ReactNode {
  const { library } = useStaffStatus();
  const query = useDeskPages('gifts', (desk, after) => desk.treasury.gifts({ after }));
  const columns: TableColumn<RecordedGift>[] = [
    { title: 'Code', cell: start },
    { title: 'Made', kind: 'minor', cell: ({ issuedAt }) => formatDate(issuedAt) },
    { title: 'Worth', kind: 'number', cell: (gift) => worthOf(gift, library) },
    {
      title: 'State',
      cell: ({ state, exposed }) => (
        <Badge tone={state === 'unspent' && !exposed ? 'good' : 'plain'}>
          {exposed ? 'Exposed' : STATES[state]}
        </Badge>
      ),
    },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (gift) => (
        <>
          {isPrintable(gift) && (
            <Button
              variant="quiet"
              onPress={() => {
                onShow([gift]);
              }}
            >
              Show
            </Button>
          )}
          <VoidButton item={gift} noun="gift code">
            <FactList facts={{ Code: start(gift), Worth: worthOf(gift, library) }} />
            <p>Nobody can redeem it afterwards. This cannot be undone.</p>
          </VoidButton>
        </>
      ),
    },
  ];
  return (
    <Paged query={query} label="Reading the gift codes…">
      {(gifts) => {
        if (gifts.length === 0) return <Hint>No gift codes yet.</Hint>;
        const unused = gifts.filter(isPrintable);
        return (
          <>
            <ExposedGifts areAnyListed={gifts.some(({ exposed }) => exposed)} />
            {unused.length > 1 && (
              <Row>
                <Button
                  icon={Printer}
                  onPress={() => {
                    onShow(unused);
                  }}
                >
                  Print {count(unused.length, 'unused code')}
                </Button>
              </Row>
            )}
            <Table label="Gift codes" columns={columns} rows={gifts} keyOf={({ id }) => id} />
          </>
        );
      }}
    </Paged>
  );
}

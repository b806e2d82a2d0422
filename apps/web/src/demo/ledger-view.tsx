import type { LedgerBlock, LedgerWrite } from '@rainforest/protocol/demo';
import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, formatSize } from '../session/library/format.ts';
import { useLibraryInfo } from '../session/library/queries.ts';
import { Loaded } from '../ui/loaded.tsx';
import { fetchBlock } from './demo-server.ts';
import type { Span } from './tour.ts';
import styles from './ledger-view.module.css';

const MAX_BLOCKS = 6;

export function LedgerView({ span }: { span: Span | undefined }): ReactNode {
  return (
    <section aria-label="What the ledger saw" className={styles.ledger}>
      <h3>What the ledger saw</h3>
      {!span ? (
        <p>The blocks that this step writes will appear here.</p>
      ) : span.end > span.start ? (
        <Blocks {...span} />
      ) : (
        <div className={styles.nothing}>
          <EyeOff aria-hidden />
          <strong>Nothing was written.</strong>
          <p>The last block was number {span.end - 1} before this step, and after it.</p>
        </div>
      )}
    </section>
  );
}

function Blocks({ start, end }: Span): ReactNode {
  const first = Math.max(start, end - MAX_BLOCKS);
  const blocks = useQuery({
    queryKey: ['demo', 'blocks', useLibraryInfo().data?.id, first, end],
    queryFn: () => Promise.all(Array.from({ length: end - first }, (_, index) => fetchBlock(first + index))),
    staleTime: Infinity,
  });
  return (
    <Loaded query={blocks} label="Reading the blocks…">
      {(found) => (
        <>
          {first > start && (
            <p>
              These are the last {MAX_BLOCKS} of {end - start} blocks.
            </p>
          )}
          {found.map((block) => (
            <Block key={block.number} {...block} />
          ))}
          <p>
            A <code>state/</code> key is the keyed hash of a record’s name, and its value is encrypted. A{' '}
            <code>seen/</code> key stops a request from being replayed.
          </p>
        </>
      )}
    </Loaded>
  );
}

function Block({ number, size, transactions }: LedgerBlock): ReactNode {
  return (
    <article aria-label={`Block ${number}`} className={styles.block}>
      {transactions.map(({ id, writes }) => (
        <table key={id}>
          <caption>
            <span>
              <strong>Block {number}</strong>
              {formatSize(size)}, {count(writes.length, 'write')}
              <code title={id}>transaction {id}</code>
            </span>
          </caption>
          <thead>
            <tr>
              <th>Key</th>
              <th>Value</th>
              <th>Bytes</th>
            </tr>
          </thead>
          <tbody>
            {writes.map((write) => (
              <Write key={write.key} write={write} />
            ))}
          </tbody>
        </table>
      ))}
    </article>
  );
}

function Write({ write: { key, start, size } }: { write: LedgerWrite }): ReactNode {
  return (
    <tr>
      <td title={key}>{key}</td>
      <td>{size > 0 ? start : 'deleted'}</td>
      <td>{size.toLocaleString('en')}</td>
    </tr>
  );
}

import { CircleCheck, CircleX, Cpu, Database, Laptop, Server } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '../ui/button.tsx';
import { Badge, Hint } from '../ui/layout.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import type { Job } from './use-job.ts';
import styles from './workbench.module.css';

const PARTIES = [
  { party: 'browser', name: 'This browser', icon: Laptop },
  { party: 'api', name: 'The API', icon: Server },
  { party: 'enclave', name: 'The enclave', icon: Cpu },
  { party: 'ledger', name: 'The ledger', icon: Database },
] as const;

/** What each party could see. One that is left out saw nothing. */
export type Sight = Partial<Record<(typeof PARTIES)[number]['party'], string>>;

export const SEALED = 'The kind of request, its padded size and its time';

export interface Outcome {
  text: ReactNode;
  isRefusal?: boolean;
  /** The length in bytes of each thing that was made or handled. */
  sizes: Record<string, number | undefined>;
  sight: Sight;
}

interface StepProps<Value> {
  title: string;
  button: string;
  /** Said while the button waits for an earlier step or an API key. */
  needs?: string;
  job: Job<Value>;
  outcome: (value: Value) => Outcome;
  /** The fields that the step reads. */
  children?: ReactNode;
}

export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className={styles.steps}>{children}</ol>;
}

export function Step<Value>({ title, button, needs, job, outcome, children }: StepProps<Value>): ReactNode {
  const titleId = useId();
  const { run, isPending, error, result } = job;
  return (
    <li aria-labelledby={titleId} className={styles.step} data-done={result && ''}>
      <h3 id={titleId}>{title}</h3>
      {children}
      <div className={styles.action}>
        <Button
          variant={run && !result ? 'primary' : 'secondary'}
          isDisabled={!run}
          isPending={isPending}
          onPress={run}
        >
          {button}
        </Button>
        {!run && <Hint>{needs}</Hint>}
      </div>
      <ErrorNotice error={error} />
      <div aria-live="polite" className={styles.outcome}>
        {result && <Report {...outcome(result.value)} milliseconds={result.milliseconds} />}
      </div>
    </li>
  );
}

function Report({
  text,
  isRefusal,
  sizes,
  sight,
  milliseconds,
}: Outcome & { milliseconds: number }): ReactNode {
  const time = milliseconds.toLocaleString('en', { maximumFractionDigits: milliseconds < 10 ? 1 : 0 });
  return (
    <>
      <p className={isRefusal ? styles.refused : styles.passed}>
        {isRefusal ? <CircleX aria-hidden /> : <CircleCheck aria-hidden />}
        <span>{text}</span>
      </p>
      <p className={styles.measures}>
        <Badge tone="good">{time} ms</Badge>
        {Object.entries(sizes).map(([name, bytes]) => (
          <Badge key={name}>
            {name}: {bytes?.toLocaleString('en')} bytes
          </Badge>
        ))}
      </p>
      <dl className={styles.sight}>
        {PARTIES.map(({ party, name, icon: Icon }) => (
          <div key={party} data-blind={sight[party] ? undefined : ''}>
            <dt>
              <Icon aria-hidden />
              {name} saw
            </dt>
            <dd>{sight[party] ?? 'Nothing'}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The start of a hash, in base64 as the routes give it. */
export function Hash({ of }: { of: Uint8Array }): ReactNode {
  return <code>{btoa(String.fromCharCode(...of)).slice(0, 12)}…</code>;
}

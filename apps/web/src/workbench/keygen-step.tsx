import type { toolkit } from '@rainforest/client';
import { algorithmNamed, type AlgorithmName, ALGORITHMS } from '@rainforest/toolkit/algorithms';
import type { ReactNode } from 'react';
import { Hint } from '../ui/layout.tsx';
import { Select } from '../ui/select.tsx';
import { Step } from './step.tsx';
import type { Job } from './use-job.ts';

const STATUSES = {
  standardised: 'It is the standard',
  selected: 'NIST chose it for a standard. This is the version of',
  'not selected': 'NIST did not choose it. This is the version of',
};

interface KeygenStepProps<Name> {
  title: string;
  job: Job<toolkit.KeyFiles>;
  /** The list offers every algorithm of this one's kind. */
  algorithm: Name;
  onChange: (algorithm: Name) => void;
}

export function KeygenStep<Name extends AlgorithmName>({
  title,
  job,
  algorithm,
  onChange,
}: KeygenStepProps<Name>): ReactNode {
  const { kind, family, basis, strength, status, standard, sizes } = algorithmNamed(algorithm);
  const names = ALGORITHMS.filter((other) => other.kind === kind).map(({ name }) => [name, name] as const);
  const isSlow = family === 'Classic McEliece' || (family === 'SLH-DSA' && algorithm.endsWith('s'));
  return (
    <Step
      title={title}
      button="Make keys"
      job={job}
      outcome={({ privateKey, publicKey }) => ({
        text: `You have a pair of ${algorithm} keys.`,
        sizes: { 'Private key file': privateKey.length, 'Public key file': publicKey.length },
        sight: { browser: 'Both keys' },
      })}
    >
      <Select
        label="Algorithm"
        options={Object.fromEntries(names)}
        value={algorithm}
        onChange={(name) => {
          onChange(name as Name);
        }}
      />
      <Hint>
        Built on {basis}, with strength {strength} of 5 and a public key of{' '}
        {sizes.publicKey.toLocaleString('en')} bytes. {STATUSES[status]} {standard}.
        {isSlow && ' A step can take several seconds.'}
      </Hint>
    </Step>
  );
}

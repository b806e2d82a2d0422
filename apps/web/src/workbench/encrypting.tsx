import { DEFAULT_KEM } from '@rainforest/toolkit/algorithms';
import { type ReactNode, useState } from 'react';
import { Select } from '../ui/select.tsx';
import { TextField } from '../ui/text-field.tsx';
import type { Mishap } from './jobs.ts';
import { KeygenStep } from './keygen-step.tsx';
import { Step, Steps } from './step.tsx';
import { useJob } from './use-job.ts';

const MISHAPS: Record<Mishap, string> = {
  none: 'Nothing',
  flipped: 'A bit of the file is flipped',
  cut: 'The file loses its last byte',
  otherKey: 'Someone tries another key',
};

export function Encrypting(): ReactNode {
  const [algorithm, setAlgorithm] = useState(DEFAULT_KEM);
  const [message, setMessage] = useState('The reading room opens at nine.');
  const [mishap, setMishap] = useState<Mishap>('none');

  const keygen = useJob('keygen', algorithm);
  const keys = keygen.result?.value;
  const encrypting = useJob('encryptToKey', keys, message);
  const ciphertext = encrypting.result?.value;
  const decrypting = useJob('decryptWithKey', keys, ciphertext, mishap);

  return (
    <Steps>
      <KeygenStep title="Make encryption keys" job={keygen} algorithm={algorithm} onChange={setAlgorithm} />
      <Step
        title="Encrypt with the public key"
        button="Encrypt"
        needs="Make keys first."
        job={encrypting}
        outcome={({ length }) => ({
          text: 'Encrypted. Only the private key opens it.',
          sizes: { 'Encrypted file': length },
          sight: { browser: 'The message and the public key' },
        })}
      >
        <TextField label="Message to send" rows={2} value={message} onChange={setMessage} />
      </Step>
      <Step
        title="Decrypt with the private key"
        button="Decrypt"
        needs="Encrypt first."
        job={decrypting}
        outcome={(opened) => ({
          text: opened.refusal ? (
            `Refused, since ${opened.refusal}`
          ) : (
            <>
              It reads “<bdi>{opened.message}</bdi>”
            </>
          ),
          isRefusal: opened.refusal !== undefined,
          sizes: { 'Encrypted file': ciphertext?.length },
          sight: { browser: 'The encrypted file and the private key' },
        })}
      >
        <Select
          label="What goes wrong"
          options={MISHAPS}
          value={mishap}
          onChange={(chosen) => {
            setMishap(chosen as Mishap);
          }}
        />
      </Step>
    </Steps>
  );
}

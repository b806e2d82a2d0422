import { DEFAULT_ALGORITHM, SERVICE_LEVELS } from '@rainforest/toolkit/algorithms';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '../ui/checkbox.tsx';
import { TextField } from '../ui/text-field.tsx';
import { KeygenStep } from './keygen-step.tsx';
import { type Outcome, SEALED, type Sight, Step, Steps } from './step.tsx';
import { useJob } from './use-job.ts';

const PUBLIC_PARTS = 'The message, the signature and the public key';

export function Signing(): ReactNode {
  const [algorithm, setAlgorithm] = useState(DEFAULT_ALGORITHM);
  const [message, setMessage] = useState('Please hold The Night Ferry for me until Friday.');
  const [isTampered, setTampered] = useState(false);

  const keygen = useJob('keygen', algorithm);
  const keys = keygen.result?.value;
  const signing = useJob('sign', keys, message);
  const signed = signing.result?.value;
  const verifyHere = useJob('verifyHere', keys, signed, isTampered);
  const isForEnclave = algorithm in SERVICE_LEVELS;
  const verifyInEnclave = useJob('verifyInEnclave', isForEnclave ? signed : undefined, isTampered);

  const verdict =
    (sight: Sight) =>
    (valid: boolean): Outcome => ({
      text: valid ? 'The signature holds.' : 'Refused: the signature does not hold.',
      isRefusal: !valid,
      sizes: { Signature: signed?.sig.length, 'Public key': signed?.pk.length },
      sight,
    });

  return (
    <Steps>
      <KeygenStep title="Make signing keys" job={keygen} algorithm={algorithm} onChange={setAlgorithm} />
      <Step
        title="Sign with the private key"
        button="Sign"
        needs="Make keys first."
        job={signing}
        outcome={({ sig, msg }) => ({
          text: 'Signed.',
          sizes: { Message: msg.length, Signature: sig.length },
          sight: { browser: 'The message and the private key' },
        })}
      >
        <TextField label="Message to sign" rows={2} value={message} onChange={setMessage} />
      </Step>
      <Step
        title="Verify it in this browser"
        button="Verify here"
        needs="Sign first."
        job={verifyHere}
        outcome={verdict({ browser: PUBLIC_PARTS })}
      >
        <Checkbox
          label="Tamper with the signature"
          description="Flips one of its bits, for this step and the next."
          isSelected={isTampered}
          onChange={setTampered}
        />
      </Step>
      <Step
        title="Have the enclave verify it"
        button="Verify in the enclave"
        needs={isForEnclave ? 'Sign first.' : 'This service verifies ML-DSA only.'}
        job={verifyInEnclave}
        outcome={verdict({ browser: 'What it sent, and the answer', api: SEALED, enclave: PUBLIC_PARTS })}
      />
    </Steps>
  );
}

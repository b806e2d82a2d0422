import { type ReactNode, useState } from 'react';
import { Checkbox } from '../ui/checkbox.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { TextField } from '../ui/text-field.tsx';
import { SAMPLES } from './samples.ts';
import { Hash, SEALED, Step, Steps } from './step.tsx';
import { useJob } from './use-job.ts';

export function Proving({ apiKey }: { apiKey: string | undefined }): ReactNode {
  const [kind, setKind] = useState<keyof typeof SAMPLES>('r1cs');
  const [drafts, setDrafts] = useState(SAMPLES);
  const [isTampered, setTampered] = useState(false);
  const { about, statement, witness } = drafts[kind];
  const edit =
    (field: 'statement' | 'witness') =>
    (text: string): void => {
      setDrafts({ ...drafts, [kind]: { ...drafts[kind], [field]: text } });
    };

  const proving = useJob('prove', statement, witness);
  const made = proving.result?.value;
  const verifying = useJob('verifyClaim', made, isTampered);
  const recording = useJob('recordClaim', made, isTampered, apiKey);
  const lookUp = useJob('lookUpClaim', recording.result?.value);

  return (
    <Steps>
      <Step
        title="Prove a statement"
        button="Prove"
        job={proving}
        outcome={({ claim, proofSize, statement: hash }) => ({
          text: (
            <>
              Proved the statement whose hash is <Hash of={hash} />
            </>
          ),
          sizes: { Proof: proofSize, 'With its statement': claim.length },
          sight: { browser: 'The statement and the witness' },
        })}
      >
        <Segmented label="Sample" options={{ r1cs: 'R1CS', lwe: 'LWE' }} value={kind} onChange={setKind} />
        <TextField
          label="Statement"
          description={statement === SAMPLES[kind].statement ? about : undefined}
          rows={13}
          isCode
          value={statement}
          onChange={edit('statement')}
        />
        <TextField
          label="Witness"
          description="The secret that makes it true. Change a number, and there is nothing to prove."
          rows={2}
          isCode
          value={witness}
          onChange={edit('witness')}
        />
      </Step>
      <Step
        title="Verify the proof in this browser"
        button="Verify here"
        needs="Prove first."
        job={verifying}
        outcome={(valid) => ({
          text: valid ? 'The proof holds.' : 'Refused: the proof does not hold.',
          isRefusal: !valid,
          sizes: { Proof: made?.proofSize },
          sight: { browser: 'The statement and the proof. Verifying needs no witness.' },
        })}
      >
        <Checkbox
          label="Tamper with the proof"
          description="Flips one of its bits, for this step and the next."
          isSelected={isTampered}
          onChange={setTampered}
        />
      </Step>
      <Step
        title="Have the enclave verify it, and record the result"
        button="Record on the ledger"
        needs={made ? 'This needs an API key.' : 'Prove first.'}
        job={recording}
        outcome={({ valid, sig }) => ({
          text: valid
            ? 'The proof holds, and the result is recorded under a signature by a fresh key.'
            : 'Refused: the proof does not hold, so no result is recorded.',
          isRefusal: !valid,
          sizes: { 'Proof with its statement': made?.claim.length, Signature: sig.length },
          sight: {
            browser: 'What it sent, and the answer',
            api: SEALED,
            enclave: 'The statement, the proof and which API key sent them, but not the witness',
            ledger: valid
              ? 'A sealed request, and an encrypted record'
              : 'A sealed request, and its encrypted answer',
          },
        })}
      />
      <Step
        title="Look the result up, as anyone with the signature can"
        button="Look it up"
        needs="Record it first."
        job={lookUp}
        outcome={(hash) => ({
          text: hash ? (
            <>
              The ledger has a valid result for the statement <Hash of={hash} />
            </>
          ) : (
            'The ledger has no result for that signature.'
          ),
          isRefusal: !hash,
          sizes: { Signature: recording.result?.value.sig.length },
          sight: { browser: 'The answer', api: SEALED, enclave: 'The signature, and any record under it' },
        })}
      />
    </Steps>
  );
}

import { type ReactNode, useState } from 'react';
import { TextField } from '../ui/text-field.tsx';
import { Hash, SEALED, Step, Steps } from './step.tsx';
import { useJob } from './use-job.ts';

export function Updating({ apiKey }: { apiKey: string | undefined }): ReactNode {
  const [message, setMessage] = useState('The spare key is under the third fern.');

  const keygen = useJob('tdueKeygen');
  const keys = keygen.result?.value;
  const encrypting = useJob('encrypt', keys, message);
  const ciphertext = encrypting.result?.value;
  const tokenMaking = useJob('token', keys);
  const token = tokenMaking.result?.value;
  const updateHere = useJob('updateHere', ciphertext, token);
  const storing = useJob('store', ciphertext, apiKey);
  const updateOnLedger = useJob('updateOnLedger', storing.result?.value, token, apiKey);
  const updated = (updateOnLedger.result ?? updateHere.result)?.value;
  const decrypting = useJob('decrypt', updated, keys, token);

  return (
    <Steps>
      <Step
        title="Make encryption keys"
        button="Make keys"
        job={keygen}
        outcome={({ privateKey, publicKey }) => ({
          text: 'You have a pair of TDUE keys.',
          sizes: { 'Private key file': privateKey.length, 'Public key': publicKey.length },
          sight: { browser: 'Both keys' },
        })}
      />
      <Step
        title="Encrypt a message"
        button="Encrypt"
        needs="Make keys first."
        job={encrypting}
        outcome={({ length }) => ({
          text: 'Encrypted. Every ciphertext has this size, whatever it holds.',
          sizes: { Ciphertext: length },
          sight: { browser: 'The message and the public key' },
        })}
      >
        <TextField label="Message to encrypt" rows={2} value={message} onChange={setMessage} />
      </Step>
      <Step
        title="Make a new key, and a token that leads to it"
        button="Make a token"
        needs="Make keys first."
        job={tokenMaking}
        outcome={(made) => ({
          text: 'The token can move a ciphertext from the old key to the new, but cannot open it.',
          sizes: { 'Token with the old public key': made.token.length },
          sight: { browser: 'The old keys, the new keys and the token' },
        })}
      />
      <Step
        title="Update the ciphertext in this browser"
        button="Update here"
        needs="Encrypt, and make a token first."
        job={updateHere}
        outcome={({ length }) => ({
          text: 'It is under the new key, and was never decrypted.',
          sizes: { Ciphertext: length },
          sight: { browser: 'The ciphertext and the token. Updating needs no private key.' },
        })}
      />
      <Step
        title="Or store the first ciphertext on the ledger"
        button="Store on the ledger"
        needs={ciphertext ? 'This needs an API key.' : 'Encrypt first.'}
        job={storing}
        outcome={(cipherId) => ({
          text: (
            <>
              Stored with the id <Hash of={cipherId} />
            </>
          ),
          sizes: { Ciphertext: ciphertext?.length },
          sight: {
            browser: 'The ciphertext and its id',
            api: SEALED,
            enclave: 'The ciphertext and which API key sent it, but not the message',
            ledger: 'A sealed request, and the ciphertext encrypted once more',
          },
        })}
      />
      <Step
        title="Have the enclave update it, and fetch it back"
        button="Update on the ledger"
        needs="Make a token, and store the ciphertext first."
        job={updateOnLedger}
        outcome={({ length }) => ({
          text: 'The ledger’s copy is under the new key, and was never decrypted.',
          sizes: { 'Token sent': token?.token.length, 'Ciphertext fetched': length },
          sight: {
            browser: 'The token and the updated ciphertext',
            api: SEALED,
            enclave: 'The token and both ciphertexts, but no private key and no message',
            ledger: 'A sealed request, and a changed encrypted value',
          },
        })}
      />
      <Step
        title={
          updateOnLedger.result
            ? 'Try both keys on the ledger’s copy'
            : 'Try both keys on the updated ciphertext'
        }
        button="Decrypt"
        needs="Update it first, here or on the ledger."
        job={decrypting}
        outcome={({ withOldKey, withNewKey }) => ({
          text: (
            <>
              <Attempt name="old" message={withOldKey} /> <Attempt name="new" message={withNewKey} />
            </>
          ),
          isRefusal: withNewKey === undefined,
          sizes: { Ciphertext: updated?.length },
          sight: { browser: 'Both private keys and the message' },
        })}
      />
    </Steps>
  );
}

function Attempt({ name, message }: { name: string; message: string | undefined }): ReactNode {
  if (message === undefined) return `The ${name} key does not open it.`;
  return (
    <>
      The {name} key reads “<bdi>{message}</bdi>”
    </>
  );
}

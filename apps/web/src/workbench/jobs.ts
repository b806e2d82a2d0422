// Runs in the worker. It keeps nothing: the page holds the workbench's throwaway keys, and passes them in.
import { Services, type SignedMessage, toolkit } from '@rainforest/client';
import { utf8 } from '@rainforest/protocol/bytes';
import { hasCode, ignoring, RainforestError } from '@rainforest/protocol/errors';
import { proofIn } from '@rainforest/toolkit/formats';
import { library } from '../session/library/library.ts';

export interface Timed<Value> {
  value: Value;
  milliseconds: number;
}

/** What goes wrong between encrypting and decrypting. */
export type Mishap = 'none' | 'flipped' | 'cut' | 'otherKey';

/** Any bit of a signature will do. In a proof this one is in a commitment, so the proof stays well-formed. */
const TAMPERED_BYTE = 100;

function timed<Inputs extends unknown[], Value>(job: (...inputs: Inputs) => Promise<Value>) {
  return async (...inputs: Inputs): Promise<Timed<Value>> => {
    const start = performance.now();
    return { value: await job(...inputs), milliseconds: performance.now() - start };
  };
}

/** In place: what the page passes in is a copy. */
function flipBit(bytes: Uint8Array, at = TAMPERED_BYTE): void {
  bytes[at] = (bytes[at] ?? 0) ^ 1;
}

function signatureAsSent(signed: SignedMessage, isTampered: boolean): SignedMessage {
  if (isTampered) flipBit(signed.sig);
  return signed;
}

function claimAsSent({ claim }: toolkit.Claim, isTampered: boolean): Uint8Array {
  if (isTampered) flipBit(proofIn(claim));
  return claim;
}

function parse(what: string, text: string): never {
  try {
    return JSON.parse(text) as never;
  } catch (error) {
    throw new RainforestError('BAD_INPUT', `The ${what} is not valid JSON: ${(error as Error).message}`);
  }
}

/** Undefined if the ciphertext is under another key. */
async function open(privateKey: string, ciphertext: Uint8Array): Promise<string | undefined> {
  const message = await toolkit.tdue.decrypt(privateKey, ciphertext).catch(ignoring('BAD_INPUT'));
  return message && new TextDecoder().decode(message);
}

const services = (apiKey?: string): Services => new Services(library(), { apiKey });

export const jobs = {
  keygen: timed((algorithm: toolkit.AlgorithmName) => toolkit.keygen(algorithm)),

  sign: timed(({ privateKey }: toolkit.KeyFiles, message: string) => toolkit.sign(privateKey, utf8(message))),

  verifyHere: timed(({ publicKey }: toolkit.KeyFiles, signed: SignedMessage, isTampered: boolean) =>
    toolkit.verify(publicKey, signed.msg, signatureAsSent(signed, isTampered).sig),
  ),

  verifyInEnclave: timed(
    async (signed: SignedMessage, isTampered: boolean) =>
      (await services().verifySig(signatureAsSent(signed, isTampered))).valid,
  ),

  encryptToKey: timed(({ publicKey }: toolkit.KeyFiles, message: string) =>
    toolkit.encrypt(publicKey, utf8(message)),
  ),

  decryptWithKey: timed(async (keys: toolkit.KeyFiles, ciphertext: Uint8Array, mishap: Mishap) => {
    const { privateKey } = mishap === 'otherKey' ? await toolkit.keygen(keys.algorithm) : keys;
    if (mishap === 'flipped') flipBit(ciphertext, ciphertext.length - 1);
    try {
      const message = await toolkit.decrypt(
        privateKey,
        mishap === 'cut' ? ciphertext.subarray(0, -1) : ciphertext,
      );
      return { message: new TextDecoder().decode(message) };
    } catch (error) {
      if (!hasCode(error, 'BAD_INPUT', 'DAMAGED')) throw error;
      return { refusal: error.message.replace('`privateKey`', 'this').replace('`ciphertext`', 'the file') };
    }
  }),

  prove: timed(async (statement: string, witness: string) => {
    const made = await toolkit.prove(parse('statement', statement), parse('witness', witness));
    return { ...made, proofSize: proofIn(made.claim).length };
  }),

  verifyClaim: timed(
    async (made: toolkit.Claim, isTampered: boolean) =>
      (await toolkit.verifyClaim(claimAsSent(made, isTampered))).valid,
  ),

  /** Signs after any tampering, so that only the proof can fail. */
  recordClaim: timed(async (made: toolkit.Claim, isTampered: boolean, apiKey: string) => {
    const signed = await toolkit.sign((await toolkit.keygen()).privateKey, claimAsSent(made, isTampered));
    return { sig: signed.sig, ...(await services(apiKey).putVerificationResult(signed)) };
  }),

  /** The recorded statement's hash, if there is a record. */
  lookUpClaim: timed(
    async ({ sig }: { sig: Uint8Array }) =>
      (await services().getVerificationResult({ sig }).catch(ignoring('NOT_FOUND')))?.statement,
  ),

  tdueKeygen: timed(toolkit.tdue.keygen),

  encrypt: timed(({ publicKey }: toolkit.tdue.Keys, message: string) =>
    toolkit.tdue.encrypt(publicKey, utf8(message)),
  ),

  token: timed(({ privateKey }: toolkit.tdue.Keys) => toolkit.tdue.token(privateKey)),

  updateHere: timed((ciphertext: Uint8Array, { token }: toolkit.tdue.Token) =>
    toolkit.tdue.update(ciphertext, token),
  ),

  store: timed(
    async (ciphertext: Uint8Array, apiKey: string) =>
      (await services(apiKey).putCiphertext({ ciphertext })).cipherId,
  ),

  updateOnLedger: timed(async (cipherId: Uint8Array, { token }: toolkit.tdue.Token, apiKey: string) => {
    const ledger = services(apiKey);
    await ledger.updateCipher({ cipherId, token });
    return (await ledger.getCiphertext({ cipherId })).ciphertext;
  }),

  decrypt: timed(
    async (updated: Uint8Array, oldKeys: toolkit.tdue.Keys, { newKeys }: toolkit.tdue.Token) => ({
      withOldKey: await open(oldKeys.privateKey, updated),
      withNewKey: await open(newKeys.privateKey, updated),
    }),
  ),
};

export type Jobs = typeof jobs;

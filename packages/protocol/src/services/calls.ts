import { actions, type Enclave } from '../channel/enclave.ts';
import { present } from '../channel/present.ts';
import { RainforestError } from '../errors.ts';

/** Leaves room for the key and the signature in a sealed request. */
const MAX_MESSAGE_BYTES = 4_000_000;

export interface SignedMessage {
  sig: Uint8Array;
  msg: Uint8Array;
  /** The raw public key of FIPS 204. */
  pk: Uint8Array;
  /** The level of ML-DSA. */
  ver: 44 | 65 | 87;
  context?: Uint8Array;
}

export interface Verdict {
  /** Both the signature and the proof hold. */
  valid: boolean;
  /** The hash of what was claimed. */
  statement: Uint8Array;
}

/** How the services reach the enclave: with no key to read, and with an API key to write. */
export interface Route {
  reader(): Promise<Pick<Enclave, 'read'>>;
  writer(): Promise<Pick<Enclave, 'write'>>;
}

function checked(signed: SignedMessage): { signed: SignedMessage } {
  if (signed.msg.length <= MAX_MESSAGE_BYTES) return { signed };
  throw new RainforestError('TOO_LARGE', `\`msg\` may have at most ${MAX_MESSAGE_BYTES} bytes.`);
}

/** The six services, named as their routes are. The SDK and the API's plain routes both call them. */
export class ServiceCalls {
  readonly #route: Route;

  /** @internal */
  constructor(route: Route) {
    this.#route = route;
  }

  /** Verifies an ML-DSA signature in the enclave. */
  async verifySig(signed: SignedMessage): Promise<{ valid: boolean }> {
    const { valid } = await (await this.#route.reader()).read(actions.verifySignature, checked(signed));
    return { valid };
  }

  /** Verifies a signed claim, and stores the result only if it is valid. Needs an API key. */
  async putVerificationResult(signed: SignedMessage): Promise<Verdict> {
    const { verdict } = await (await this.#route.writer()).write(actions.recordClaim, checked(signed));
    const { valid, statement } = present(verdict);
    return { valid, statement };
  }

  async getVerificationResult({ sig }: { sig: Uint8Array }): Promise<Verdict> {
    const { verdict } = await (await this.#route.reader()).read(actions.getClaim, { sig });
    const { valid, statement } = present(verdict);
    return { valid, statement };
  }

  /** Stores a TDUE ciphertext, which only this API key can then update. */
  async putCiphertext({ ciphertext }: { ciphertext: Uint8Array }): Promise<{ cipherId: Uint8Array }> {
    const { cipherId } = await (await this.#route.writer()).write(actions.storeCiphertext, { ciphertext });
    return { cipherId };
  }

  async getCiphertext({ cipherId }: { cipherId: Uint8Array }): Promise<{ ciphertext: Uint8Array }> {
    const { ciphertext } = await (await this.#route.reader()).read(actions.getStoredCiphertext, { cipherId });
    return { ciphertext };
  }

  /** Moves a stored ciphertext to the token's new key. Sending the same token again changes nothing. */
  async updateCipher({
    cipherId,
    token,
  }: {
    cipherId: Uint8Array;
    token: Uint8Array;
  }): Promise<{ cipherId: Uint8Array }> {
    await (await this.#route.writer()).write(actions.applyToken, { cipherId, token });
    return { cipherId };
  }
}

import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { Base64 } from '../graphql/base64.ts';
import { MEANINGS } from './fields.ts';

@ArgsType()
export class SignatureArguments {
  @Field(() => Base64, { description: MEANINGS.sig })
  sig!: Uint8Array;
}

@ArgsType()
export class SignedMessageArguments extends SignatureArguments {
  @Field(() => Base64, { description: MEANINGS.msg })
  msg!: Uint8Array;

  @Field(() => Base64, { description: MEANINGS.pk })
  pk!: Uint8Array;

  @Field(() => Int, { description: MEANINGS.level })
  ver!: number;

  @Field(() => Base64, { description: MEANINGS.context, nullable: true })
  context?: Uint8Array | null;
}

@ArgsType()
@ObjectType('Ciphertext', { description: "An integrator's ciphertext." })
export class Ciphertext {
  @Field(() => Base64, { description: MEANINGS.ciphertext })
  ciphertext!: Uint8Array;
}

@ArgsType()
@ObjectType('StoredCiphertext', { description: 'A ciphertext that is on the ledger.' })
export class StoredCiphertext {
  @Field(() => Base64, { description: MEANINGS.cipherId })
  cipherId!: Uint8Array;
}

@ArgsType()
export class UpdateArguments extends StoredCiphertext {
  @Field(() => Base64, { description: MEANINGS.token })
  token!: Uint8Array;

  @Field(() => Int, { description: MEANINGS.format })
  ver!: number;
}

@ObjectType('SignatureVerdict', { description: "The enclave's verdict on a signature." })
export class SignatureVerdict {
  @Field(() => Boolean, { description: MEANINGS.signatureHolds })
  valid!: boolean;
}

@ObjectType('ClaimVerdict', { description: "The enclave's verdict on a signed claim." })
export class ClaimVerdict {
  @Field(() => Boolean, { description: MEANINGS.claimHolds })
  valid!: boolean;

  @Field(() => Base64, { description: MEANINGS.statement })
  statement!: Uint8Array;
}

import { Inject } from '@nestjs/common';
import { Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { SignedMessage } from '@rainforest/protocol/services';
import type { Request } from 'express';
import { Argument } from '../graphql/argument.ts';
import { formatVersion, level, parse } from './fields.ts';
import { PlainServices } from './plain-services.ts';
import { type RouteName, ROUTES } from './routes.ts';
import {
  Ciphertext,
  ClaimVerdict,
  SignatureArguments,
  SignatureVerdict,
  SignedMessageArguments,
  StoredCiphertext,
  UpdateArguments,
} from './services.model.ts';

function described(name: RouteName): { description: string } {
  const { summary, writes } = ROUTES[name];
  const key = writes ? ' It needs the header `Authorization: Bearer KEY`.' : '';
  return { description: `${summary}${key} The API sees the arguments.` };
}

function signedMessage({ sig, msg, pk, ver, context }: SignedMessageArguments): SignedMessage {
  return { sig, msg, pk, ver: parse(level, ver, 'ver'), context: context ?? undefined };
}

/** The six routes as GraphQL fields. */
@Resolver()
export class ServicesResolver {
  @Inject(PlainServices) private readonly services!: PlainServices;

  @Query(() => SignatureVerdict, described('verifySig'))
  verifySig(
    @Argument({ type: () => SignedMessageArguments }) signed: SignedMessageArguments,
    @Context('req') request: Request,
  ): Promise<SignatureVerdict> {
    return this.services.for(request).verifySig(signedMessage(signed));
  }

  @Mutation(() => ClaimVerdict, described('putVerificationResult'))
  putVerificationResult(
    @Argument({ type: () => SignedMessageArguments }) signed: SignedMessageArguments,
    @Context('req') request: Request,
  ): Promise<ClaimVerdict> {
    return this.services.for(request).putVerificationResult(signedMessage(signed));
  }

  @Query(() => ClaimVerdict, described('getVerificationResult'))
  getVerificationResult(
    @Argument({ type: () => SignatureArguments }) signature: SignatureArguments,
    @Context('req') request: Request,
  ): Promise<ClaimVerdict> {
    return this.services.for(request).getVerificationResult(signature);
  }

  @Mutation(() => StoredCiphertext, described('putCiphertext'))
  putCiphertext(
    @Argument({ type: () => Ciphertext }) ciphertext: Ciphertext,
    @Context('req') request: Request,
  ): Promise<StoredCiphertext> {
    return this.services.for(request).putCiphertext(ciphertext);
  }

  @Query(() => Ciphertext, described('getCiphertext'))
  getCiphertext(
    @Argument({ type: () => StoredCiphertext }) stored: StoredCiphertext,
    @Context('req') request: Request,
  ): Promise<Ciphertext> {
    return this.services.for(request).getCiphertext(stored);
  }

  @Mutation(() => StoredCiphertext, described('updateCipher'))
  updateCipher(
    @Argument({ type: () => UpdateArguments }) update: UpdateArguments,
    @Context('req') request: Request,
  ): Promise<StoredCiphertext> {
    parse(formatVersion, update.ver, 'ver');
    return this.services.for(request).updateCipher(update);
  }
}

import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { Inject } from '@nestjs/common';
import { Field, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Argument } from '../graphql/argument.ts';
import { Base64 } from '../graphql/base64.ts';
import { publicCalls } from '../relay/public-calls.ts';
import type { Relay } from '../relay/relay.ts';
import { RELAY } from '../settings.ts';

@ObjectType({ description: "One enclave's word that the ledger has pinned a run." })
class PinWitness {
  @Field(() => Base64, { description: "The enclave's own ML-DSA-65 key." })
  key!: Uint8Array;

  @Field(() => Base64, { description: 'Of the library, the run and its pinned view.' })
  signature!: Uint8Array;
}

@Resolver()
export class WitnessesResolver {
  @Inject(RELAY) private readonly relay!: Relay;

  @Query(() => [PinWitness], {
    description: "The receipt for a committee's run, from each enclave that has its pin.",
  })
  async pinWitnesses(
    @Argument({ name: 'run', type: () => Base64, description: "The run's name, of 32 bytes." })
    run: Uint8Array,
  ): Promise<PinWitness[]> {
    const { localName, input, output } = publicCalls.witnessPin;
    const answers = await this.relay.queryEverywhere(localName, toBinary(input, create(input, { run })));
    return answers.map((answer) => fromBinary(output, answer));
  }
}

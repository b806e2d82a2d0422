import { utf8 } from '@rainforest/protocol/bytes';
import { CHAINCODE } from '@rainforest/protocol/channel';
import type { LedgerBlock, LedgerWrite } from '@rainforest/protocol/demo';
import fabric from 'fabric-protos';
import type { Ledger } from '../ledger/ledger.ts';

const { common, kvrwset, protos, rwset } = fabric;

const SHOWN_BYTES = 48;

/** Reads committed blocks through the peer's own query chaincode, as any member of the channel could. */
export class BlockReader {
  readonly #ledger: Ledger;
  readonly #channel: string;

  constructor(ledger: Ledger, channel: string) {
    this.#ledger = ledger;
    this.#channel = channel;
  }

  async height(): Promise<number> {
    return Number(common.BlockchainInfo.decode(await this.#ask('GetChainInfo')).height);
  }

  async block(number: number): Promise<LedgerBlock> {
    const bytes = await this.#ask('GetBlockByNumber', String(number));
    const envelopes = common.Block.decode(bytes).data?.data ?? [];
    return { number, size: bytes.length, transactions: envelopes.map(transactionIn) };
  }

  #ask(name: string, ...args: string[]): Promise<Uint8Array> {
    return this.#ledger.evaluate({ chaincode: 'qscc', name, args: [this.#channel, ...args].map(utf8) });
  }
}

function transactionIn(envelope: Uint8Array): LedgerBlock['transactions'][number] {
  const { header, data } = common.Payload.decode(common.Envelope.decode(envelope).payload);
  const { tx_id: id, type } = common.ChannelHeader.decode(orEmpty(header?.channel_header));
  const isCall = common.HeaderType[type] === 'ENDORSER_TRANSACTION';
  return { id, writes: isCall ? protos.Transaction.decode(data).actions.flatMap(writesOf) : [] };
}

function writesOf({ payload }: fabric.protos.ITransactionAction): LedgerWrite[] {
  const { action } = protos.ChaincodeActionPayload.decode(orEmpty(payload));
  const { extension } = protos.ProposalResponsePayload.decode(orEmpty(action?.proposal_response_payload));
  return rwset.TxReadWriteSet.decode(protos.ChaincodeAction.decode(extension).results)
    .ns_rwset.filter(({ namespace }) => namespace === CHAINCODE)
    .flatMap((set) => kvrwset.KVRWSet.decode(orEmpty(set.rwset)).writes)
    .map(({ key, value }) => ({
      key: key ?? '',
      size: orEmpty(value).length,
      start: Buffer.from(orEmpty(value).slice(0, SHOWN_BYTES)).toString('hex'),
    }));
}

function orEmpty(bytes: Uint8Array | null | undefined): Uint8Array {
  return bytes ?? new Uint8Array();
}

import { registerEnumType } from '@nestjs/graphql';
import { ERROR_CODES, type ErrorCode } from '@rainforest/protocol/errors';

const MEANINGS: Record<ErrorCode, string> = {
  BAD_INPUT: 'The query or a value is malformed. The message names the argument or variable.',
  TOO_LARGE: 'Something is past a limit on size, depth or cost. The message gives the limit.',
  RATE_LIMITED: 'Too much was asked at once, and nothing was done. Wait for `Retry-After`, or a second.',
  NOT_FOUND: 'Nothing is stored under that name.',
  FORBIDDEN: 'The caller lacks the role, or her API key, signature or code is no good.',
  NOT_SUBSCRIBED: 'The caller has no subscription for the running month.',
  INSUFFICIENT_FUNDS: 'The balance does not cover the price.',
  DAMAGED: 'Something that is stored has been altered, or is incomplete.',
  UNAVAILABLE: 'The ledger does not answer. A mutation may still commit.',
  NOT_FOUNDED: 'Nobody has founded the library yet.',
  CONFLICT: 'Something else came first, or a ciphertext has had its last update.',
  EXPIRED: 'The request or its grant is too old.',
  REPLAYED: 'The request is a copy of one that was carried out.',
  WRONG_PASSPHRASE: 'The passphrase does not open the vault. Only a client reports this.',
  WRONG_LIBRARY: 'The request was meant for another library.',
  SUSPENDED: 'A librarian has suspended the account.',
  REVOKED: 'The account is closed, or its keys were replaced.',
  PRICE_CHANGED: 'The price changed after it was shown. Nothing was paid.',
  NEEDS_APPROVAL: "The library's policy leaves this to its committee. Nothing was done: propose it.",
  RETIRED: 'The library has retired the signature algorithm. The account must move to another.',
  EARLIER_ATTEMPT:
    'An equal write from this device got no answer, too long ago for this to be a retry. Only a device gives this code.',
  INTERNAL: "A fault in the server. The cause is only in the server's log.",
};

export const ErrorCodeEnum = Object.fromEntries(ERROR_CODES.map((code) => [code, code]));

registerEnumType(ErrorCodeEnum, {
  name: 'ErrorCode',
  description:
    'The `extensions.code` of every error, and the code of a refusal inside a sealed reply. A later release may add codes.',
  valuesMap: Object.fromEntries(ERROR_CODES.map((code) => [code, { description: MEANINGS[code] }])),
});

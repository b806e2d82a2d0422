// Every parser of the SDK that meets what a person types, or what a device or a server has kept.
import { fuzz } from '@rainforest/protocol/testing';
import { phraseOf, seedOf } from '../src/accounts/phrase.ts';
import { createVault, loadVault, pinnedLibrary } from '../src/accounts/vault.ts';
import { parseAmount } from '../src/billing/money.ts';
import { pack, unpack } from '../src/reading/packing.ts';
import { formatCode, parseCode } from '../src/typed-code.ts';

const bytes = (length) => Uint8Array.from({ length }, (_, at) => at);

for (const currency of ['USD', 'JPY', 'KWD'])
  fuzz(`amounts in ${currency}`, ['1234567', '12'], (text) => parseAmount(text, currency));
fuzz('amounts with decimals', ['$1,234.56', '9,99', '1 000.5'], (text) => parseAmount(text, 'USD'));
fuzz('phrases', [phraseOf(bytes(32))], seedOf);
fuzz('gift codes', [formatCode('gift code', bytes(18))], (text) => parseCode('gift code', text));
fuzz('invitations', [formatCode('invitation', bytes(18))], (text) => parseCode('invitation', text));
fuzz('boxes', [await pack(new Map([['position/book', []]]))], unpack);
const vault = await createVault(
  bytes(32),
  'a passphrase',
  { id: 'library', fingerprint: 'f', requestKey: bytes(32) },
  { account: '1', name: 'A' },
);
fuzz('vaults', [JSON.stringify(vault)], async (text) =>
  pinnedLibrary(await loadVault({ get: async () => text })),
);

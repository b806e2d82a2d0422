import { sha1 } from '@noble/hashes/legacy.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { utf8, type Bytes } from '@rainforest/protocol/bytes';
import { RainforestError } from '@rainforest/protocol/errors';
import type { Archive } from './archive.ts';
import { attribute, descendants, readMarkup } from './markup.ts';
import { resolveReference } from './references.ts';

const IDPF_OBFUSCATION = 'http://www.idpf.org/2008/embedding';
const ADOBE_OBFUSCATION = 'http://ns.adobe.com/pdf/enc#RC';

/** The algorithm of each obfuscated font, by path. Refuses a book in which anything else is encrypted. */
export async function readObfuscation(archive: Archive): Promise<Map<string, string>> {
  const obfuscated = new Map<string, string>();
  const rights = archive.find('rights.xml');
  // Kobo's scheme lists what it encrypts here, not in the standard's place.
  if (rights && descendants(await readMarkup(archive, rights), 'kdrm').length > 0) throw lockedByDrm();

  const list = archive.find('META-INF/encryption.xml');
  if (!list) return obfuscated;
  const bookRoot = list.replace(/META-INF\/[^/]*$/i, '');
  for (const data of descendants(await readMarkup(archive, list), 'encrypteddata')) {
    const algorithm = attribute(descendants(data, 'encryptionmethod')[0], 'algorithm');
    const target = resolveReference(
      archive,
      bookRoot,
      attribute(descendants(data, 'cipherreference')[0], 'uri'),
    );
    if (!target) continue;
    if (algorithm !== IDPF_OBFUSCATION && algorithm !== ADOBE_OBFUSCATION) throw lockedByDrm();
    obfuscated.set(target.path, algorithm);
  }
  return obfuscated;
}

/** Undoes "Font obfuscation" of EPUB 3.3, or Adobe's older form. The book's unique identifier comes first. */
export function deobfuscate(font: Bytes, algorithm: string, identifiers: string[]): Bytes {
  const [key, length] =
    algorithm === IDPF_OBFUSCATION
      ? [sha1(utf8(identifiers[0]?.replace(/[ \t\r\n]/g, '') ?? '')), 1040]
      : [uuidBytes(identifiers), 1024];
  const clear = font.slice();
  clear.set(font.subarray(0, length).map((byte, index) => byte ^ (key[index % key.length] ?? 0)));
  return clear;
}

function uuidBytes(identifiers: string[]): Uint8Array {
  const uuid = /[\da-f]{32}/i.exec(identifiers.join(' ').replaceAll('-', ''));
  return hexToBytes(uuid?.[0] ?? '');
}

export function lockedByDrm(): RainforestError {
  return new RainforestError('BAD_INPUT', 'The book is locked with DRM. Add a copy without it.');
}

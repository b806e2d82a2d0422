import { decodeText, type MarkupElement, parseMarkup } from '@rainforest/ebook/markup';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { camtEntries } from './camt.ts';
import { readCsv } from './csv/entries.ts';
import { MAX_BYTES, MAX_ROWS, tooManyRows } from './limits.ts';
import { ofxEntries } from './ofx.ts';
import type { ReadOptions, Statement } from './types.ts';

/** What banks also offer, by how it starts. */
const OTHER_KINDS: [start: RegExp, name: string][] = [
  [/^%PDF/, 'a PDF'],
  [/^PK\p{Cc}{2}/u, 'an Excel workbook or a ZIP archive'],
  [/^ÐÏ\p{Cc}à/u, 'an Excel workbook'],
  [/^(?:\{1:|:20:|:940:)/, 'in MT940'],
  [/^!Type:/i, 'in QIF'],
];

const notAStatement = (kind: string): RainforestError =>
  new RainforestError('BAD_INPUT', `The file is ${kind}. A statement must be in CSV, camt.053 or OFX.`);

/** The format is told by the contents. A fault in one entry stays with it, and one that could spoil all refuses the file. */
export async function readStatement(file: ByteSource, options: ReadOptions = {}): Promise<Statement> {
  if (file.size > MAX_BYTES) {
    throw new RainforestError('TOO_LARGE', 'A statement may have at most 32 MiB. Export a shorter period.');
  }
  const text = decodeText(await file.read(0, file.size));
  const start = text.trimStart().slice(0, 4096);
  if (!start) throw notAStatement('empty');
  const [, kind] = OTHER_KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (kind) throw notAStatement(kind);
  if (!/^(?:<|OFXHEADER)/i.test(start)) return readCsv(text, options);
  const statement = readMarkup(text);
  if (statement.entries.length > MAX_ROWS) throw tooManyRows();
  return statement;
}

function readMarkup(text: string): Statement {
  const camt = /<(?:\w+:)?(BkToCstmr(?:Stmt|AcctRpt|DbtCdtNtfctn))[\s>]/.exec(text)?.[1];
  if (camt) return { format: 'camt', dialect: camt, entries: camtEntries(parseWhole(text, camt)) };
  if (/<OFX[\s>]/i.test(text))
    return { format: 'OFX', dialect: 'OFX', entries: ofxEntries(parseWhole(text, 'OFX')) };
  throw notAStatement('some other kind of XML or HTML');
}

/** The parser forgives a missing end, which would turn an amount that is cut short into a smaller one. */
function parseWhole(text: string, root: string): MarkupElement {
  if (!new RegExp(`</(?:\\w+:)?${root}\\s*>`, 'i').test(text)) {
    throw new RainforestError('BAD_INPUT', 'The statement breaks off before its end. Download it again.');
  }
  try {
    // Some banks leave a payer's "<" as it is, and the parser would take it for the start of a tag.
    return parseMarkup(text.replace(/<(?![!?]|\/?[a-z][\w.:-]*(?:\s[^<>]*|\/)?>)/gi, '&lt;'));
  } catch (error) {
    throw hasCode(error, 'TOO_LARGE') ? notAStatement('nested too deeply') : error;
  }
}

import { existsSync, readFileSync } from 'node:fs';

const data = new URL('../../../../shared/data/statements/', import.meta.url);

/** A test's `skip` option: the reason, when the public statements are not beside the checkout. */
export const withoutPublicStatements = !existsSync(data) && '../shared/data is absent';

export const publicStatement = (name) => readFileSync(new URL(name, data));

/** Takes text or bytes. */
export function fileOf(contents) {
  const bytes = Buffer.from(contents);
  return { size: bytes.length, read: async (at, length) => bytes.subarray(at, at + length) };
}

const tag = (name, inner) => (inner ? `<${name}>${inner}</${name}>` : '');
const amountTag = (amount, currency) => (amount ? `<Amt Ccy="${currency}">${amount}</Amt>` : '');

export const camtDetail = ({ amount, currency = 'EUR', payer, text }) =>
  `<TxDtls>${amountTag(amount, currency)}${tag('RltdPties', tag('Dbtr', tag('Nm', payer)))}${tag('RmtInf', tag('Ustrd', text))}</TxDtls>`;

export function camt(...entries) {
  const written = entries.map(
    ({ day = '2026-12-02', amount = '6.50', currency = 'EUR', mark = 'CRDT', status = 'BOOK', ...entry }) =>
      `<Ntry>${amountTag(amount, currency)}${tag('CdtDbtInd', mark)}${tag('RvslInd', entry.reversal)}${tag('Sts', status)}
      <BookgDt><Dt>${day}</Dt></BookgDt>${tag('AcctSvcrRef', entry.id)}<NtryDtls>${entry.details ?? camtDetail(entry)}</NtryDtls></Ntry>`,
  );
  return `<?xml version="1.0"?><Document><BkToCstmrStmt><Stmt>${written.join('\n')}</Stmt></BkToCstmrStmt></Document>`;
}

export function ofx(...entries) {
  const written = entries.map(
    ({ day = '20261202', amount = '6.50', id = '1', payer = '', text = '', more = '' }) =>
      `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${day}<TRNAMT>${amount}<FITID>${id}<NAME>${payer}<MEMO>${text}${more}</STMTTRN>`,
  );
  return `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>EUR<BANKTRANLIST>${written.join('\n')}</BANKTRANLIST></STMTRS></OFX>`;
}

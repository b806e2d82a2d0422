import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCode, parseCode } from '../src/typed-code.ts';

const secret = Uint8Array.from({ length: 18 }, (_, index) => index * 8);
const code = formatCode('gift code', secret);

test('a code is read as people type it', () => {
  assert.match(code, /0.*1|1.*0/);
  const wide = code.replace(/[!-~]/g, (sign) => String.fromCodePoint(sign.codePointAt(0) + 0xfee0));
  for (const typed of [
    code,
    code.toLowerCase(),
    ` ${code.replaceAll('-', '')}\r\n`,
    code.replaceAll('-', ' – '),
    code.replaceAll('0', 'O').replaceAll('1', 'l'),
    wide,
  ]) {
    assert.deepEqual(parseCode('gift code', typed), secret, typed);
  }
});

test('a slip is refused by name, and the error does not quote the code', () => {
  const refused = (kind, typed, message) =>
    assert.throws(
      () => parseCode(kind, typed),
      (error) => error.code === 'BAD_INPUT' && message.test(error.message) && !error.message.includes(typed),
    );
  for (const { 0: sign, index } of code.matchAll(/\w/g)) {
    for (const slip of [sign === '7' ? '8' : '7', 'U', 'Ж']) {
      refused('gift code', code.slice(0, index) + slip + code.slice(index + 1), /mistyped/);
    }
  }
  refused('gift code', code.slice(1), /32 letters and digits, not 31/);
  refused('invitation', code, /invitation is mistyped/);
});

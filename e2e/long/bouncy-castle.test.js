// Bouncy Castle, which shares no code with this project, judges its HSS signatures and its hybrid certificates.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { fields } from '@rainforest/protocol/bytes';
import { person } from '../support/command.js';
import { CHECKOUT, outputOf } from '../support/manual.js';
import { scratchPath } from '../support/scratch.js';
import { startLibrary } from '../support/server.js';

const JAVA = join(import.meta.dirname, 'bouncy-castle');
const classPath = scratchPath('class-path');
const data = scratchPath('data');

before(async () => {
  const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath';
  await outputOf('mvn', ['--batch-mode', '--quiet', goal, `-Dmdep.outputFile=${classPath}`], { cwd: JAVA });
  await (await startLibrary({ data })).stop();
});

/** Each question is a list of a kind and its values, as Verify.java reads them. */
function verdicts(questions) {
  const lines = questions.map(([kind, ...values]) =>
    [kind, ...values.map((value) => Buffer.from(value).toString('hex'))].join(' '),
  );
  const command = ['--class-path', readFileSync(classPath, 'utf8'), join(JAVA, 'Verify.java')];
  const answers = execFileSync('java', command, { input: lines.join('\n'), encoding: 'utf8' });
  return answers.trim().split('\n').map(JSON.parse);
}

function assertVerdicts(genuine, altered) {
  assert.deepEqual(verdicts([...genuine, ...altered]), [
    ...genuine.map(() => true),
    ...altered.map(() => false),
  ]);
}

const flipped = (bytes, at) => Buffer.from(bytes).with(at, bytes.at(at) ^ 1);

test('it accepts a whole lower tree’s HSS signatures and the next one’s first, and no altered one', async () => {
  const printed = await outputOf('go', ['run', './hss/testdata/sign'], {
    cwd: join(CHECKOUT, 'infra/fabric'),
  });
  const signed = printed
    .trim()
    .split('\n')
    .map((line) => ['hss', ...line.split(' ').map((hex) => Buffer.from(hex, 'hex'))]);
  const LOWER_KEY = 4 + 2508;
  const LOWER_SIGNATURE = LOWER_KEY + 56;
  const leavesOf = ([, , , signature]) => [4, LOWER_SIGNATURE].map((at) => signature.readUInt32BE(at));
  const [last, first] = signed.slice(1023);
  assert.deepEqual([last, first].flatMap(leavesOf), [0, 1023, 1, 0]);

  const altered = [last, first].flatMap(([kind, key, message, signature]) => [
    [kind, flipped(key, -1), message, signature],
    [kind, key, flipped(message, 0), signature],
    ...[100, LOWER_KEY - 1, LOWER_SIGNATURE - 1, LOWER_SIGNATURE + 100, -1].map((at) => [
      kind,
      key,
      message,
      flipped(signature, at),
    ]),
  ]);
  assertVerdicts(signed, altered);
});

test('it accepts a library’s checkpoints, read as the manual specifies them', async () => {
  const operator = person(() => 'http://127.0.0.1');
  for (let made = 0; made < 2; made++) await operator.run(['checkpoint', '--data', data]);
  const list = readFileSync(join(data, 'checkpoints', 'list.jsonl'), 'utf8');
  const checkpoints = list.trim().split('\n').map(JSON.parse);
  const TEXTS = [
    'libraryId',
    'number',
    'madeAt',
    'generation',
    'height',
    'blockHash',
    'previous',
    'publicKey',
  ];
  const question = (checkpoint) => [
    'hss',
    Buffer.from(checkpoint.publicKey, 'hex'),
    fields(
      'rainforest/checkpoint/v1',
      ...TEXTS.map((name) => String(checkpoint[name])),
      Buffer.from(checkpoint.blocks, 'base64'),
    ),
    Buffer.from(checkpoint.signature, 'base64'),
  ];
  assert.equal(checkpoints.length, 2);
  assertVerdicts(checkpoints.map(question), [question({ ...checkpoints[0], height: 1 })]);
});

test('it accepts both signatures of every hybrid certificate, and neither of an altered one', () => {
  const read = (path) => new X509Certificate(readFileSync(join(data, 'channel', 'org1', path)));
  const authority = read('hybridca/hybridca.org1-cert.pem');
  const issued = ['peer', 'orderer', 'admin', 'api', 'enclave'].map((name) =>
    read(`${name}/msp/signcerts/${name}.org1-cert.pem`),
  );
  const halves = (issuer, der) => ['classical', 'alternative'].map((half) => [half, issuer.raw, der]);
  const certificates = [authority, ...issued];
  const altered = certificates.flatMap(({ raw, serialNumber }) => {
    const serial = Buffer.from(serialNumber, 'hex');
    // The ML-DSA signature is the last extension, and the ECDSA one takes under 100 bytes after it.
    const places = [raw.indexOf(serial) + serial.length - 1, -1000];
    return places.flatMap((at) => halves(authority, flipped(raw, at)));
  });
  assertVerdicts(
    certificates.flatMap(({ raw }) => halves(authority, raw)),
    [...altered, ...halves(issued[0], issued[1].raw)],
  );
});

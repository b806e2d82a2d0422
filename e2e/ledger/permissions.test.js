// Every operation, as every role and as nobody, against the manual's own tables.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, before, test } from 'node:test';
import { deriveKeys } from '@rainforest/client/testing';
import { actions, sealRequest } from '@rainforest/protocol/channel';
import { LibraryService, PublicService } from '@rainforest/protocol/messages';
import { apiKeySigner } from '@rainforest/protocol/services';
import { CHECKOUT } from '../support/manual.js';
import { actorOf, found, join, PRICE } from '../support/sdk.js';
import { startLibrary } from '../support/server.js';

const MEMBERS = ['reader', 'subscriber', 'librarian', 'treasurer'];
const KEY_HOLDERS = ['stranger', 'integrator', 'former member', ...MEMBERS];
/** Who each caller in the manual's table is. */
const CALLERS = {
  'Anyone, sealed': ['nobody', 'steward', 'former steward', ...KEY_HOLDERS],
  'Any key': KEY_HOLDERS,
  'An [API key](../integrating/rest.md#api-keys)': ['integrator'],
  'A member': MEMBERS,
  'A member, with a second key': MEMBERS,
  'A subscriber or librarian': ['subscriber', 'librarian'],
  'A librarian or treasurer': ['librarian', 'treasurer'],
  'A treasurer': ['treasurer'],
  'A librarian': ['librarian'],
  '[The steward](#the-steward)': ['steward'],
};

const read = (path) => readFileSync(joinPath(CHECKOUT, path), 'utf8');
const rowsOf = (text) =>
  [...text.matchAll(/^\|(.*)\|$/gm)].map(([, row]) => row.split('|').map((cell) => cell.trim()));
const namesIn = (cell) => [...cell.matchAll(/`(\w+)[`(]/g)].map(([, name]) => name);
const table = rowsOf(read('docs/specifications/library.md').split('## Who may do what')[1].split('\n## ')[0]);
const callersOf = (name) =>
  table.filter(([, cell]) => namesIn(cell).includes(name)).map(([caller]) => caller);
const restRoutes = new Map(
  rowsOf(read('docs/integrating/rest.md')).flatMap(([route, key]) =>
    /^`\/\w+`$/.test(route) ? [[route.slice(2, -1), key === 'needed']] : [],
  ),
);

let library, staff, apiKey;
const signers = { nobody: undefined };
const actors = {};

before(async () => {
  library = await startLibrary();
  const founder = await found(library.url, library.setupCode);
  const people = {};
  for (const role of [...MEMBERS, 'former member']) {
    people[role] = await join(library.url, { founder, amount: PRICE });
    actors[role] = await actorOf(library.url, people[role].phrase);
    signers[role] = actors[role].keys;
  }
  await people.subscriber.session.subscribe();
  await people['former member'].session.closeAccount();
  for (const role of ['librarian', 'treasurer']) {
    await founder.session.members.setRoles(people[role].account, {
      librarian: false,
      treasurer: false,
      [role]: true,
    });
  }
  staff = actors.librarian;
  ({ key: apiKey } = await founder.session.apiKeys.create('tests'));
  signers.integrator = await apiKeySigner(apiKey, staff.library.requestKey);
  signers.stranger = await deriveKeys(randomBytes(32));
  for (const role of ['former steward', 'steward']) {
    signers[role] = await deriveKeys(randomBytes(32));
    const { publicKey, encapsulationKey } = signers[role];
    await staff.enclave.write(actions.appointSteward, { keys: { publicKey, encapsulationKey } });
  }
});
after(() => library.stop());

test('the manual lists every operation', async () => {
  const names = ({ methods }) => methods.map(({ localName }) => localName);
  assert.deepEqual(
    [...new Set(table.flatMap(([, cell]) => namesIn(cell)))].sort(),
    [...names(LibraryService), ...names(PublicService)].sort(),
  );
  assert.deepEqual(
    names(PublicService).filter((name) => callersOf(name).join() !== 'Anyone, unsealed'),
    [],
  );

  const keyless = namesIn(read('docs/integrating/graphql.md').split('## Sealed actions')[0]);
  const { __schema } = await staff.server.graphql(
    '{ __schema { queryType { ...f } mutationType { ...f } subscriptionType { ...f } } } fragment f on __Type { fields { name } }',
    {},
  );
  const fields = Object.values(__schema).flatMap(({ fields }) => fields.map(({ name }) => name));
  assert.deepEqual(
    fields.filter(
      (name) => !names(LibraryService).includes(name) && !restRoutes.has(name) && !keyless.includes(name),
    ),
    [],
  );
  const { paths } = await (await fetch(`${library.url}/openapi.json`)).json();
  assert.deepEqual(Object.keys(paths).sort(), [...restRoutes.keys()].map((name) => `/${name}`).sort());
});

test('each sealed action is refused to all whom the manual does not allow', async () => {
  const { id: libraryId, requestKey } = staff.library;
  for (const { localName: name, idempotency } of LibraryService.methods) {
    const allowed = callersOf(name).flatMap((caller) => CALLERS[caller]);
    // As for a former member, the fate of its last write stays open to it.
    if (name === 'getOutcome') allowed.push('former steward');
    const outcomes = Object.entries(signers).map(async ([role, signer]) => {
      // Malformed arguments show who got past the check of roles, and change nothing.
      const call = {
        function: name,
        arguments: Uint8Array.of(0xff),
        actionId: idempotency ? undefined : randomBytes(16),
        expiresAt: staff.enclave.now() + 60,
      };
      const request = await sealRequest({ libraryId, requestKey }, call, signer ? [signer] : []);
      const { code, message } = (
        await request.open(await staff.server.carry(name, request.sealed, idempotency ? 'read' : 'write'))
      ).outcome.value;
      const expected = allowed.includes(role)
        ? /^BAD_INPUT .*arguments are malformed/
        : /^(FORBIDDEN|NOT_SUBSCRIBED|REVOKED) /;
      assert.match(`${code} ${message}`, expected, `${name} as ${role}`);
    });
    await Promise.all(outcomes);
  }
});

/** The routes that the API's controllers declare, such as `GET /blobs/:`. The REST routes and the demo's are apart. */
function declaredRoutes() {
  const sources = globSync('apps/api/src/**/*.ts', { cwd: CHECKOUT })
    .filter((path) => !/\/(services|demo)\//.test(path))
    .map(read);
  return sources.flatMap((source) => {
    const base = /@Controller\('(.*)'\)/.exec(source)?.[1];
    return [...source.matchAll(/@(Get|Put|Post|Patch|Delete|All)\((?:'(.*)')?\)/g)].map(
      ([, method, path]) =>
        `${method.toUpperCase()} /${[base, path].filter(Boolean).join('/').replace(/:\w+/g, ':')}`,
    );
  });
}

test('each HTTP route takes only the credential that the manual names', async () => {
  const grant = async ({ enclave }, action) =>
    `Grant ${Buffer.from((await enclave.read(action, {})).grant).toString('base64url')}`;
  const credentials = {
    none: '',
    Ticket: (await actors.subscriber.pass.refresh()).headers.authorization,
    'Upload grant': await grant(staff, actions.getUploadGrant),
    'Box grant': await grant(actors.reader, actions.getBoxGrant),
    'API key': `Bearer ${apiKey}`,
  };
  const listed = rowsOf(read('docs/specifications/api.md'))
    .filter(([route]) => /^`[A-Z]+ \//.test(route))
    .map(([route, needs]) => [route.slice(1, -1), needs]);
  const patterns = listed.map(([route]) => route.replace(/(?<=\/)[A-Z]+/g, ':'));
  assert.deepEqual(
    declaredRoutes().filter((route) => !patterns.includes(route)),
    [],
  );

  const bytes = (size) => Buffer.alloc(size).toString('base64');
  const body = JSON.stringify({
    sig: bytes(3309),
    msg: '',
    pk: bytes(1952),
    ver: 65,
    ciphertext: bytes(622_116),
    cipherId: bytes(32),
  });
  const bodies = { updateCipher: JSON.stringify({ cipherId: bytes(32), token: bytes(1_956_936), ver: 1 }) };
  const rest = [...restRoutes].map(([name, needsKey]) => [
    `POST /${name}`,
    needsKey ? 'API key' : '',
    bodies[name] ?? body,
  ]);
  for (const [route, needs, sent = '{}'] of [...listed, ...rest]) {
    const [method, pattern] = route.split(' ');
    const path = pattern
      .replace('HASH', '0'.repeat(64))
      .replace('/shelves/ID', '/shelves/0')
      .replace('ID', '0'.repeat(32))
      .replace('PART', '0')
      .replace('NAME', 'box');
    for (const [held, authorization] of Object.entries(credentials)) {
      const headers = { authorization, 'content-type': 'application/json' };
      const response = await fetch(library.url + path, {
        method,
        headers,
        body: method === 'GET' ? undefined : sent,
      });
      await response.arrayBuffer();
      assert.equal(
        [401, 403].includes(response.status),
        needs !== '' && needs !== held,
        `${route} with ${held}: ${response.status}`,
      );
    }
  }
});

// The bundler renames classes whose names clash, and NestJS names a type after its class unless it is told otherwise.
test('the built API names its types as the published schema does', async () => {
  const { __schema } = await staff.server.graphql('{ __schema { types { kind name } } }', {});
  const served = __schema.types.filter(({ kind, name }) => kind === 'OBJECT' && !name.startsWith('__'));
  const published = [...read('apps/api/schema.graphql').matchAll(/^type (\w+)/gm)].map(([, name]) => name);
  assert.deepEqual(served.map(({ name }) => name).sort(), published.sort());
});

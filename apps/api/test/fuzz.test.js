import { fuzz } from '@rainforest/protocol/testing';
import { cursorAt, placeOf } from '../src/catalogue/cursor.ts';
import { parseWithinLimits } from '../src/graphql/limits.ts';
import { credentialOf } from '../src/http/credential.ts';
import { blobHash, pathNumber } from '../src/http/parameters.ts';

const cursor = cursorAt('TITLE', { position: 7, key: 'moby dick' });
fuzz('cursors', [cursor], (text) => placeOf('TITLE', text));
fuzz('what cursors hold', [Buffer.from(cursor, 'base64url')], (bytes) =>
  placeOf('TITLE', Buffer.from(bytes).toString('base64url')),
);
fuzz('credentials', ['Ticket AAECAwQ'], (authorization) =>
  credentialOf({ headers: { authorization } }, 'ticket'),
);
fuzz('hashes', ['ab'.repeat(32)], blobHash);
fuzz('numbers', ['1024'], (text) => pathNumber('part', text));
fuzz(
  'queries',
  ['query A { ...a } fragment a on Query { books { ... on BookConnection { totalCount } } }'],
  (text) => {
    try {
      parseWithinLimits(text);
    } catch (error) {
      // Bad syntax is GraphQL's own to report.
      if (error.name !== 'GraphQLError') throw error;
    }
  },
);

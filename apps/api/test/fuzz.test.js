import { fuzz } from '@rainforest/protocol/testing';
import { parseWithinLimits } from '../src/graphql/limits.ts';
import { credentialOf } from '../src/http/credential.ts';
import { blobHash, pathNumber } from '../src/http/parameters.ts';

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

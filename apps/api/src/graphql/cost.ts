// The cost of an operation, reckoned before it runs. docs/integrating/graphql.md has the same table.
import { DEFAULT_PAGE } from '@rainforest/catalogue';
import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import {
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity/cjs';

const MAX_COST = 29_000;
/** A subscription pays it for every event. */
const MAX_SUBSCRIPTION_COST = 100;
const ENCLAVE_CALL = 6000;
const CATALOGUE_SCAN = 1000;
const STORE_READ = 1000;

/** A field that is not here costs 1, unless it is at the root: that one is taken to call the enclave. */
const COSTS: Partial<Record<string, number>> = {
  'Query.library': 1,
  'Query.book': 1,
  'Query.lastBackupAt': STORE_READ,
  'Query.backupTrouble': STORE_READ,
  'Query.booksById': 1,
  'Query.books': CATALOGUE_SCAN,
  'Query.facetValues': CATALOGUE_SCAN,
  // A long text costs 1 for each 1,000 characters that it can hold.
  'Book.creators': 10,
  'Book.subjects': 10,
  'Book.contributors': 5,
  'Book.description': 5,
  'Ciphertext.ciphertext': 2000,
};

/** How many times the selections inside a field count. A length out of range is the resolver's to refuse. */
function repeats(name: string, { first, ids }: { first?: number | null; ids?: string[] }): number {
  if (name === '__Schema.types') return 10;
  if (name === '__Type.fields') return 5;
  const isPaged = name === 'Query.books' || name === 'Query.facetValues';
  const length = isPaged ? (first ?? DEFAULT_PAGE) : (ids?.length ?? 1);
  return Math.min(Math.max(length, 1), Max.BOOKS_PER_PAGE);
}

function costOf({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const name = `${type.name}.${field.name}`;
  const callsEnclave = /^(Query|Mutation)\.(?!__)/.test(name);
  return (COSTS[name] ?? (callsEnclave ? ENCLAVE_CALL : 1)) + repeats(name, args) * childComplexity;
}

/** Also throws, as a GraphQLError, if a variable does not fit its type. */
export function checkCost(
  schema: GraphQLSchema,
  query: DocumentNode,
  { name, operation }: OperationDefinitionNode,
  variables: Record<string, unknown> = {},
): void {
  const cost = getComplexity({ schema, query, operationName: name?.value, variables, estimators: [costOf] });
  const limit = operation === OperationTypeNode.SUBSCRIPTION ? MAX_SUBSCRIPTION_COST : MAX_COST;
  if (cost > limit) {
    throw new RainforestError(
      'TOO_LARGE',
      `This ${operation} costs ${cost}, and the limit is ${limit}. Ask for less at a time.`,
    );
  }
}

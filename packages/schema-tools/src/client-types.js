import { codegen } from '@graphql-codegen/core';
import * as operationTypes from '@graphql-codegen/typescript-operations';
import { buildSchema, parse, print, separateOperations, stripIgnoredCharacters, validate } from 'graphql';

const HEADER = `// Generated from catalogue.graphql and the API's schema by packages/schema-tools. Do not edit.
import type { Operation } from './server.ts';
`;

/** TypeScript for each query: the types of its variables and its answer, and its text, which carries them. */
export async function clientTypes(schemaText, queriesText) {
  const document = parse(queriesText);
  const errors = validate(buildSchema(schemaText), document);
  if (errors.length > 0) throw new Error(`A query does not fit the schema:\n${errors.join('\n')}`);
  const types = await codegen({
    filename: 'catalogue.generated.ts',
    schema: parse(schemaText),
    documents: [{ document }],
    plugins: [{ operations: {} }],
    pluginMap: { operations: operationTypes },
    config: { strictScalars: true, scalars: { Base64: 'string', DateTime: 'string' } },
  });
  // As plain strings, so that the client ships no GraphQL parser.
  const texts = Object.entries(separateOperations(document)).map(([name, query]) => {
    const text = JSON.stringify(stripIgnoredCharacters(print(query)));
    return `export const ${name}Document: Operation<${name}Query, ${name}QueryVariables> = ${text};`;
  });
  return [HEADER, types, ...texts].join('\n\n');
}

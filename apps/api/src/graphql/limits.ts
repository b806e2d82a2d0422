// What can be refused from the shape of a request alone. docs/integrating/graphql.md states these values.
import { RainforestError } from '@rainforest/protocol/errors';
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  isExecutableDefinitionNode,
  Kind,
  parse,
  type SelectionSetNode,
} from 'graphql';

const MAX_TOKENS = 1000;
/** The usual introspection query is 15 deep. */
const MAX_DEPTH = 20;
const MAX_SELECTIONS = 2000;
const MAX_VARIABLE_DEPTH = 10;
const MAX_VARIABLE_VALUES = 1000;

const tooLarge = (message: string): RainforestError => new RainforestError('TOO_LARGE', message);

/** Call it before validation, some of whose rules take exponential time on fragments that repeat each other. */
export function parseWithinLimits(query: string): DocumentNode {
  try {
    const document = parse(query, { maxLexicalTokens: MAX_TOKENS });
    checkSelections(document);
    return document;
  } catch (error) {
    if (!String(error).includes(`${MAX_TOKENS} tokens`)) throw error;
    throw tooLarge(`A query may have at most ${MAX_TOKENS} tokens. Send large values as variables.`);
  }
}

function checkSelections({ definitions }: DocumentNode): void {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const node of definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node);
  }
  const sets = definitions
    .filter(isExecutableDefinitionNode)
    .map(({ selectionSet }): [SelectionSetNode, number] => [selectionSet, 1]);
  let count = 0;
  for (const [{ selections }, depth] of sets) {
    if (depth > MAX_DEPTH) throw tooLarge(`A query may be at most ${MAX_DEPTH} fields deep.`);
    count += selections.length;
    if (count > MAX_SELECTIONS) {
      throw tooLarge(
        `A query may have at most ${MAX_SELECTIONS} selections, with its fragments written out.`,
      );
    }
    for (const node of selections) {
      const inner = (node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node)
        ?.selectionSet;
      if (inner) sets.push([inner, node.kind === Kind.FIELD ? depth + 1 : depth]);
    }
  }
}

export function checkVariables(variables: unknown): void {
  let count = 0;
  const check = (value: unknown, name: string, depth: number): void => {
    if (depth > MAX_VARIABLE_DEPTH || ++count > MAX_VARIABLE_VALUES) {
      throw tooLarge(
        `\`$${name.slice(0, 100)}\` is too large. Variables may be nested ${MAX_VARIABLE_DEPTH} deep, and hold ${MAX_VARIABLE_VALUES} values in all.`,
      );
    }
    if (value instanceof Object) for (const inner of Object.values(value)) check(inner, name, depth + 1);
  };
  if (variables instanceof Object)
    for (const [name, value] of Object.entries(variables)) check(value, name, 0);
}

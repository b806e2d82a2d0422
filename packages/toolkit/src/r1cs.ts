import { badInput, checkFields, checkList, checkObject, checkResidue, quoted } from './checks.ts';
import { type CheckedStatement, COMMON_FIELDS, type StatementBase, sumOfProducts } from './statement.ts';

/** A sum, as the coefficient of each variable. That of `"1"` is the constant term. */
type Sum = Record<string, number>;

/** a · b = c (mod modulus) for each constraint. */
export interface R1csStatement extends StatementBase {
  kind: 'r1cs';
  /** The public variables and their values. */
  inputs?: Record<string, number>;
  /** The names of the variables whose values stay hidden. */
  private: string[];
  constraints: { a: Sum; b: Sum; c: Sum }[];
}

/** The value of each private variable. */
export type R1csWitness = Record<string, number>;

type Row = [variable: number, coefficient: number][];

const MAX_INPUTS = 1024;
const MAX_PRIVATE = 8192;
const MAX_CONSTRAINTS = 1024;
const NAME = /^[A-Za-z_][\w.[\]]{0,63}$/;

export function readR1cs(statement: unknown, modulus: number): CheckedStatement {
  const fields = checkFields('statement', statement, [...COMMON_FIELDS, 'inputs', 'private', 'constraints']);
  const variables = new Map([['1', 0]]);
  function declare(field: string, name: unknown): string {
    if (typeof name !== 'string' || !NAME.test(name)) {
      throw badInput(
        field,
        'must have names of up to 64 letters, digits and _.[] that start with a letter or _',
      );
    }
    if (variables.has(name)) throw badInput(field, `repeats the name ${quoted(name)}`);
    variables.set(name, variables.size);
    return name;
  }

  function readRow(field: string, sum: unknown): Row {
    const terms = [...checkObject(field, sum)].map(([name, coefficient]): Row[number] => {
      const variable = variables.get(name);
      if (variable === undefined) throw badInput(field, `names the unknown variable ${quoted(name)}`);
      return [variable, checkResidue(`${field}.${name}`, coefficient, modulus)];
    });
    return terms.filter(([, coefficient]) => coefficient !== 0).sort(([a], [b]) => a - b);
  }

  // JSON does not keep the order of an object's fields, and the statement's hash must not depend on it.
  const given = checkObject('statement.inputs', fields.get('inputs') ?? {});
  if (given.size > MAX_INPUTS) throw badInput('statement.inputs', `may have at most ${MAX_INPUTS} variables`);
  const inputs = [...given.keys()]
    .sort()
    .map((name) =>
      checkResidue(`statement.inputs.${declare('statement.inputs', name)}`, given.get(name), modulus),
    );
  const hidden = checkList('statement.private', fields.get('private'), 1, MAX_PRIVATE).map((name) =>
    declare('statement.private', name),
  );
  const constraints = checkList('statement.constraints', fields.get('constraints'), 1, MAX_CONSTRAINTS).map(
    (constraint, index) => {
      const [field, sides] = [`statement.constraints[${index}]`, ['a', 'b', 'c']];
      const sums = checkFields(field, constraint, sides);
      return sides.map((side) => readRow(`${field}.${side}`, sums.get(side)));
    },
  );

  const rows = constraints.flat().flatMap((row) => [row.length, ...row.flat()]);
  return {
    words: [modulus, inputs.length, hidden.length, constraints.length].concat(inputs, rows),
    readWitness(witness) {
      const values = checkFields('witness', witness, hidden);
      return hidden.map((name) => checkResidue(`witness.${name}`, values.get(name), modulus));
    },
    firstFailure(values) {
      const x = [1, ...inputs, ...values];
      const valueOf = (row: Row): number =>
        sumOfProducts(
          row.map(([variable, coefficient]) => [coefficient, x[variable]]),
          modulus,
        );
      const failing = constraints.findIndex((sides) => {
        const [a = 0, b, c] = sides.map(valueOf);
        return sumOfProducts([[a, b]], modulus) !== c;
      });
      return `statement.constraints[${failing}]`;
    },
  };
}

import { checkFields, checkList, checkResidue, checkWhole } from './checks.ts';
import { type CheckedStatement, COMMON_FIELDS, type StatementBase, sumOfProducts } from './statement.ts';

/** target = matrix · secret + error (mod modulus), where no entry of the secret or the error exceeds its bound. */
export interface LweStatement extends StatementBase {
  kind: 'lwe';
  secretBound: number;
  errorBound: number;
  /** A list of rows. */
  matrix: number[][];
  target: number[];
}

export interface LweWitness {
  secret: number[];
}

const MAX_SIDE = 1024;

export function readLwe(statement: unknown, modulus: number): CheckedStatement {
  const names = [...COMMON_FIELDS, 'secretBound', 'errorBound', 'matrix', 'target'];
  const fields = checkFields('statement', statement, names);
  checkWhole('statement.modulus', modulus, 3, 2 ** 32 - 1);
  const bound = (name: string): number =>
    checkWhole(`statement.${name}`, fields.get(name), 1, Math.floor((modulus - 1) / 2));
  const residues = (field: string, list: unknown, length: number): number[] =>
    checkList(field, list, length).map((entry, index) => checkResidue(`${field}[${index}]`, entry, modulus));

  const [secretBound, errorBound] = [bound('secretBound'), bound('errorBound')];
  const rows = checkList('statement.matrix', fields.get('matrix'), 1, MAX_SIDE);
  const columns = checkList('statement.matrix[0]', rows[0], 1, MAX_SIDE).length;
  const matrix = rows.map((row, index) => residues(`statement.matrix[${index}]`, row, columns));
  const target = residues('statement.target', fields.get('target'), rows.length);

  return {
    words: [modulus, rows.length, columns, secretBound, errorBound].concat(...matrix, target),
    readWitness: (witness) =>
      checkList('witness.secret', checkFields('witness', witness, ['secret']).get('secret'), columns).map(
        (entry, index) => checkWhole(`witness.secret[${index}]`, entry, -secretBound, secretBound),
      ),
    firstFailure(secret) {
      const failing = matrix.findIndex((row, i) => {
        const error = sumOfProducts(
          [[-1, target[i]], ...row.map((a, j): [number, number?] => [a, secret[j]])],
          modulus,
        );
        return Math.min(error, modulus - error) > errorBound;
      });
      return `statement.target[${failing}]`;
    },
  };
}

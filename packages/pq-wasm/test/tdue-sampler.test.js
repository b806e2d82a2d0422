// A token can pass Accept and update shelves well, and still give the trapdoor away. Each statistic here looks
// for one such fault, and is shown to find it in a build where it is planted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { instantiateTdue, loadTdue } from '../src/tdue.ts';
import {
  COLUMNS,
  columnsOf,
  GADGET_COLUMNS,
  N,
  range,
  ROWS,
  secretOf,
  seeded,
} from './support/tdue-model.js';
import { compileWasm } from './support/variants.js';

const [SIGMA_TOP, SIGMA_LOW] = [1_000_000, 1280];
const seed = seeded('trapdoor');

const faulty = async (file, from, to) =>
  instantiateTdue(await compileWasm('tdue', { fault: { file, from, to } }));
const sample = (tdue) => columnsOf(tdue.rotate(seed, seeded('sampler')).token);
const columns = sample(await loadTdue());

const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
const correlation = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

// Complex numbers are [re, im].
const times = ([a, b], [c, d]) => [a * c - b * d, a * d + b * c];
const plus = ([a, b], [c, d]) => [a + c, b + d];
const conjugate = ([a, b]) => [a, -b];

/** The values of a polynomial at the roots of x^length = e^(i angle). */
function evaluate(coefficients, angle) {
  const half = coefficients.length / 2;
  if (half < 1) return coefficients;
  return [angle / 2, angle / 2 + Math.PI].flatMap((next) => {
    const root = [Math.cos(next), Math.sin(next)];
    return evaluate(
      range(half, (t) => plus(coefficients[t], times(root, coefficients[half + t]))),
      next,
    );
  });
}

const slotsOf = (poly) =>
  evaluate(
    range(N / 2, (t) => [poly[t], poly[t + N / 2]]),
    Math.PI / 2,
  );
const r = range(2, (i) => range(GADGET_COLUMNS, (j) => slotsOf(secretOf(seed, i, j))));
const innerProduct = (left, right) =>
  range(N / 2, (t) => left.map((slots, k) => times(slots[t], right[k][t])).reduce(plus));

/** For each row, the largest correlation between two columns. */
const betweenColumns = (x) =>
  range(ROWS, (row) =>
    Math.max(...range(COLUMNS).flatMap((j) => range(j, (k) => Math.abs(correlation(x[j][row], x[k][row]))))),
  );

/** The correlation of the top rows with R times the low rows; slots preserve it. */
function topAgainstLow(x) {
  const slots = x.map((column) => column.map(slotsOf));
  const throughR = slots.map((column) => r.map((row) => innerProduct(row, column.slice(2))));
  return correlation(slots.map((column) => column.slice(0, 2)).flat(3), throughR.flat(3));
}

/** The energy of the top rows along the columns of R, over that of a spherical Gaussian. */
function energyAlongR(x) {
  const adjoint = range(GADGET_COLUMNS, (j) => r.map((row) => row[j].map(conjugate)));
  const tops = x.map((column) => column.slice(0, 2).map(slotsOf));
  const along = tops.flatMap((top) => adjoint.map((row) => innerProduct(row, top))).flat(2);
  return dot(along, along) / (COLUMNS * N * SIGMA_TOP ** 2 * dot(r.flat(3), r.flat(3)));
}

test("each row's deviation is within 2% of its width", () => {
  for (const row of range(ROWS)) {
    const entries = columns.flatMap((column) => column[row]);
    const ratio = Math.sqrt(dot(entries, entries) / entries.length) / (row < 2 ? SIGMA_TOP : SIGMA_LOW);
    assert.ok(Math.abs(ratio - 1) < 0.02, `row ${row}: ${ratio}`);
  }
});

test('no two columns are correlated in any row, as they are when they share an index', async (t) => {
  const shared = betweenColumns(sample(await faulty('tdue_rotate.c', 'next = column + 1', 'next = column')));
  const largest = Math.max(...betweenColumns(columns));
  t.diagnostic(`${largest}; with the fault, ${shared[0]}`);
  assert.ok(largest < 0.1);
  assert.ok(shared[0] > 0.9 && shared[1] > 0.9);
});

test('the top rows do not follow R times the low rows, as they do when the perturbation ignores R', async (t) => {
  const [sound, broken] = [columns, sample(await faulty('tdue_trapdoor.c', '-KAPPA', '0'))].map(
    topAgainstLow,
  );
  t.diagnostic(`${sound}; with the fault, ${broken}`);
  assert.ok(Math.abs(sound) < 0.02);
  assert.ok(broken > 0.1);
});

test('the top rows have no extra energy along R, as they do when the perturbation is not shaped', async (t) => {
  const unshaped = await faulty('tdue_trapdoor.c', 'gamma = KAPPA', 'gamma = 0');
  const [sound, broken] = [columns, sample(unshaped)].map(energyAlongR);
  t.diagnostic(`${sound}; with the fault, ${broken}`);
  assert.ok(Math.abs(sound - 1) < 0.03);
  assert.ok(broken > 1.06);
});

// No real seed or sample is known to reach these refusals, so each limit is moved.
test('Rotate refuses a trapdoor past its bound', async () => {
  const strict = await faulty('tdue_trapdoor.c', 'MAX_SINGULAR_VALUE 580.0', 'MAX_SINGULAR_VALUE 250.0');
  assert.throws(() => sample(strict), { code: 'SEED' });
});

test('Rotate refuses an entry that does not fit its field', async () => {
  const outlier = '  y[2].at[0] = 50000;\n  zero_bytes(y,';
  const wild = await faulty('tdue_trapdoor.c', '  zero_bytes(y,', outlier);
  assert.throws(() => sample(wild), { code: 'NOT_SHORT' });
});

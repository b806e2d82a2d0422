/** Laid out by hand, so that each row and each constraint has a line. */
export const SAMPLES = {
  r1cs: {
    about: 'I know an x for which x³ + x + 5 = 35, modulo 701. Each constraint says that a · b = c.',
    statement: `{
  "kind": "r1cs",
  "label": "a root of my cubic",
  "modulus": 701,
  "inputs": { "y": 35 },
  "private": ["x", "x2", "x3"],
  "constraints": [
    { "a": {"x": 1}, "b": {"x": 1}, "c": {"x2": 1} },
    { "a": {"x2": 1}, "b": {"x": 1}, "c": {"x3": 1} },
    { "a": {"x3": 1, "x": 1, "1": 5}, "b": {"1": 1}, "c": {"y": 1} }
  ]
}`,
    witness: '{ "x": 3, "x2": 9, "x3": 27 }',
  },
  lwe: {
    about: 'I know a small secret for which matrix · secret is within 2 of the target, modulo 3329.',
    statement: `{
  "kind": "lwe",
  "label": "my lattice key",
  "modulus": 3329,
  "secretBound": 2, "errorBound": 2,
  "matrix": [
    [1021, 2890, 417, 1766],
    [3104, 58, 2233, 905],
    [742, 1519, 3011, 2648],
    [2375, 1187, 96, 3260]
  ],
  "target": [85, 2587, 3249, 3304]
}`,
    witness: '{ "secret": [2, -1, -2, 1] }',
  },
};

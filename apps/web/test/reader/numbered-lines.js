/** Paragraphs "Line 1." and on, long enough to fill pages. */
export function numberedLines(
  count,
  filler = 'The river went on, brown and slow, under the leaning trees. ',
) {
  return Array.from({ length: count }, (_, index) => `Line ${index + 1}. ${filler.repeat(3)}`).join('\n');
}

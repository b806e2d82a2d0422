/** One trimmed line, with no control characters, lone surrogates or overrides of text direction. */
export function tidyLine(text: string | undefined, limit: number): string {
  const visible = (text ?? '').replace(/(?![\t-\r])[\p{Cc}\p{Cs}\u202d\u202e]/gu, '');
  // The ideographic space stays, as it belongs to Japanese names and titles.
  return cut(visible.replace(/[^\S\u3000]+/g, ' ').trim(), limit);
}

export function cut(text: string, limit: number): string {
  return Array.from(text.slice(0, 2 * limit))
    .slice(0, limit)
    .join('')
    .trimEnd();
}

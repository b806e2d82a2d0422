// Several names in one cell or field. As in Calibre, a doubled separator stands for the sign itself.

const SEPARATORS = { creators: '&', subjects: ';' } as const;

type List = keyof typeof SEPARATORS;

export function splitList(list: List, text: string): string[] {
  const sign = SEPARATORS[list];
  const names = text.match(new RegExp(`(?:${sign}${sign}|[^${sign}])+`, 'g')) ?? [];
  return names.map((name) => name.replaceAll(sign + sign, sign).trim()).filter(Boolean);
}

export function joinList(list: List, names: string[]): string {
  const sign = SEPARATORS[list];
  return names.map((name) => name.replaceAll(sign, sign + sign)).join(list === 'creators' ? ' & ' : '; ');
}

// Languages, as files and people name them.
import { fold } from './search-words.ts';

export const UNDETERMINED = 'und';
const MAX_TAG = 35;

let tagsByName: Map<string, string> | undefined;

/** Of the languages that have a tag of two letters, in English or in the language itself. */
function tagNamed(name: string): string | undefined {
  if (!tagsByName) {
    const namesIn = (tag: string): Intl.DisplayNames =>
      new Intl.DisplayNames([tag, 'en'], { type: 'language', fallback: 'none' });
    const inEnglish = namesIn('en');
    const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
    const tags = letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((tag) => inEnglish.of(tag));
    tagsByName = new Map([
      ...tags.map((tag) => [fold(namesIn(tag).of(tag) ?? tag), tag] as const),
      ...tags.map((tag) => [fold(inEnglish.of(tag) ?? tag), tag] as const),
    ]);
  }
  return tagsByName.get(fold(name));
}

function canonical(tag: string): string | undefined {
  try {
    const { baseName } = new Intl.Locale(tag);
    return baseName.length <= MAX_TAG ? baseName : undefined;
  } catch {
    return undefined;
  }
}

/** The canonical tag of the first language that a text names: `fr` for `fre`, `fra`, `French` and `fr, en`. */
export function languageTag(text: string): string | undefined {
  const first = text.trim().replace(/\s*[,;/|&+(].*/s, '');
  if (/^(?:und(?:-.*|efined|etermined)?|unk(?:nown)?|none|null|xx)$/i.test(first)) return UNDETERMINED;
  // Only tags may follow a space, or the first word of "Old English" would pass for one.
  const [, primary, rest = ''] =
    /^([a-z]{2,3})([-_][\w.-]*)?(?:\s+[a-z]{2,3}(?:[-_]\w+)?)*$/i.exec(first) ?? [];
  if (primary) return canonical(primary + rest.replaceAll('_', '-')) ?? canonical(primary);
  const named = first && tagNamed(first);
  return named ? canonical(named) : undefined;
}

/** The first of these that names a language. */
export function firstLanguage(texts: string[]): string | null {
  return texts.map(languageTag).find((tag) => tag && tag !== UNDETERMINED) ?? null;
}

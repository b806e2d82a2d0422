// What programs write where a person gave no title or name.

const PLACEHOLDERS = [
  'untitled(?: document| book| presentation)?',
  'unknown(?: title)?',
  'no title',
  '(?:new )?(?:microsoft word )?do[ck]ument',
  'powerpoint presentation',
  'title',
  'unbe[nk]annt',
  'ohne titel',
  'sans (?:titre|nom)',
  'inconnu(?:\\(e\\))?',
  's(?:in|em) título',
  'desconocido',
  'senza titolo',
  'naamloos',
  'без (?:названия|имени)',
  '未命名|无标题|名称未設定',
];
const SOURCE_FILES =
  'docx?|rtf|odt|wpd|pages|txt|tex|dvi|e?ps|pdf|ind[db]|qx[dp]|pmd|p65|cdr|psd|sla|pptx?|xlsx?|x?html?|epub|mobi|azw3?|djvu|tiff?|jpe?g|png';

const LEFTOVERS = [
  new RegExp(`^[[(<]?(?:${PLACEHOLDERS.join('|')})(?:[ _-]?\\d{1,3})?[\\])>]?$`, 'iu'),
  new RegExp(`\\S\\.(?:${SOURCE_FILES})$`, 'i'),
  /^microsoft (?:word|powerpoint|excel) - /i,
  /^(?:(?:slide|layout) 1|\[(?:no data|(?:main )?title here)\])$/i,
  // A path, and an identifier.
  /^(?:[a-z]:\\|\\\\|file:\/)/i,
  /^(?:urn:uuid:)?[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i,
];

export const isLeftover = (text: string): boolean => LEFTOVERS.some((pattern) => pattern.test(text.trim()));

import { makeEpub } from '@rainforest/ebook/testing';

const STYLES = {
  display: [
    'inline-block',
    'inline-flex',
    'inline-table',
    'inline-grid',
    'flex',
    'grid',
    'table',
    'table-cell',
    'flow-root',
    '-webkit-box',
    'contents',
    'inline',
  ],
  overflow: ['auto', 'hidden', 'scroll', 'clip'],
  'overflow-x': ['auto', 'hidden'],
  height: ['0', '3em', '100%', '100vh', '2000px'],
  'max-height': ['5em', '50vh'],
  width: ['2em', '50%', '150%', '900px', 'max-content'],
  'min-width': ['700px', '120vw'],
  position: ['absolute', 'fixed', 'relative', 'sticky'],
  left: ['-999em', '92%', '300px'],
  top: ['-200px', '50%', '2000px'],
  float: ['left', 'right'],
  'margin-left': ['-6em', '12em', '45%'],
  'margin-right': ['-20em', '12em'],
  'margin-top': ['-8em', '60vh'],
  padding: ['0 9em', '5em'],
  'text-indent': ['-9999px', '-4em', '30em'],
  'white-space': ['nowrap', 'pre'],
  'word-break': ['keep-all'],
  'letter-spacing': ['2em'],
  'font-size': ['0', '3px', '1cm', '5em'],
  'line-height': ['0', '5'],
  'break-inside': ['avoid'],
  columns: ['3', '8em'],
  contain: ['paint', 'strict', 'size'],
  'content-visibility': ['auto'],
  'clip-path': ['inset(0 50% 50% 0)', 'circle(20px)'],
  clip: ['rect(0 0 0 0)'],
  transform: ['translateX(80%)', 'scale(2)', 'rotate(90deg)', 'scale(0)'],
  'writing-mode': ['vertical-rl', 'horizontal-tb'],
  direction: ['rtl'],
  '-webkit-line-clamp': ['2'],
  'aspect-ratio': ['4'],
  zoom: ['3'],
};
const PAGES = [
  '',
  '',
  '',
  'html { writing-mode: vertical-rl }',
  'body { direction: rtl }',
  'html, body { height: 100%; overflow: hidden }',
  'body { display: flex }',
];
const BOXES = [
  'div',
  'div',
  'section',
  'blockquote',
  'pre',
  'figure',
  'aside',
  'table',
  'ul',
  'details',
  'fieldset',
];

/** A book of boxes within boxes, with styles drawn by a seed. No two of its `words` are alike. */
export async function randomBook(seeds) {
  const words = [];
  const chapters = seeds.map((seed) => {
    let state = Math.imul(seed, 2654435761);
    const below = (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
    const pick = (list) => list[below(list.length)];
    const times = (count, make) => Array.from({ length: count }, make);
    const text = (count) => times(count, () => words[words.push(`s${seed}w${words.length}`) - 1]).join(' ');
    const rules = [pick(PAGES)];
    function styled(most) {
      const declarations = times(below(most + 1), () => {
        const property = pick(Object.keys(STYLES));
        return `${property}: ${pick(STYLES[property])}${below(4) ? '' : ' !important'}`;
      }).join('; ');
      if (below(2)) return `style="${declarations}"`;
      return `id="b${rules.push(`#b${rules.length + 1} { ${declarations} }`)}"`;
    }
    const paragraph = () => `<p ${styled(1)}>${text(1 + below(24))} <span ${styled(1)}>${text(2)}</span></p>`;
    function box(depth) {
      const name = pick(BOXES);
      const inner = times(1 + below(5), () => (depth > 0 && below(3) === 0 ? box(depth - 1) : paragraph()));
      const each = { table: '<tr><td>$&</td></tr>', ul: '<li>$&</li>' }[name] ?? '$&';
      return `<${name} ${styled(4)}>${inner.map((part) => part.replace(/.+/s, each)).join('')}</${name}>`;
    }
    const html = paragraph() + box(2) + box(2) + paragraph();
    return { title: `Seed ${seed}`, html, head: `<style>${rules.join('\n')}</style>` };
  });
  return { bytes: await makeEpub({ chapters }), words };
}

/** The words that are not among those seen. */
export function unseen(words, seen) {
  const known = new Set(seen);
  return words.filter((word) => !known.has(word));
}

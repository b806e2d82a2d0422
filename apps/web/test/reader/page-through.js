/**
 * Runs in the page. Turns from the page in view to the last, and reports the words that showed and those that never did.
 * It shares no code with the reader: a word shows if each of its parts was inside the window, and was what lay at its spot.
 */
export async function pageThrough({ oneChapter = false, scrolls = false } = {}) {
  const book = document.querySelector('[aria-label="Book"]');
  const next = document.querySelector('[aria-label="Next page"]');
  const chapters = new Map();

  function runsOf(chapter) {
    const runs = [];
    const walker = chapter.createTreeWalker(chapter.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      let parent = node.parentElement;
      while (getComputedStyle(parent).display === 'contents') parent = parent.parentElement;
      // What the book itself takes out of view, or gives only as a description, is not its text.
      if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest('title, desc, defs, rp'))
        continue;
      const words = [...node.data.matchAll(/[\p{L}\p{N}]{1,20}/gu)];
      runs.push({
        node,
        parent,
        words: words.map(({ 0: text, index }) => ({ text, index, parts: new Set() })),
      });
    }
    return runs;
  }

  /** She can scroll by less than a turn does, so a long box need only have each of its ends in view at some time. */
  function endsOf({ left, top, right, bottom, width, height }) {
    const side = Math.min(width, height, 20);
    return [
      new DOMRect(left, top + (Math.min(height, width) - side) / 2, side, side),
      new DOMRect(right - side, bottom - (Math.min(height, width) + side) / 2, side, side),
    ];
  }

  function look(frame) {
    const chapter = frame.contentDocument;
    if (!chapters.has(chapter)) chapters.set(chapter, runsOf(chapter));
    const [outer, stage] = [frame.getBoundingClientRect(), book.getBoundingClientRect()];
    const scale = outer.width / frame.clientWidth;
    const left = Math.max(0, (stage.left - outer.left) / scale);
    const top = Math.max(0, (stage.top - outer.top) / scale);
    const right = Math.min(frame.clientWidth, (stage.right - outer.left) / scale);
    const bottom = Math.min(frame.clientHeight, (stage.bottom - outer.top) / scale);
    const range = chapter.createRange();
    function shows(box, parent) {
      // A line's box is higher than its letters.
      const slack = Math.min(box.width, box.height) / 3 + 1;
      const down = Math.max(slack, Math.min(box.height / 3, 12));
      if (box.left < left - slack || box.right > right + slack) return false;
      if (box.top < top - down || box.bottom > bottom + down) return false;
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      return (
        parent.contains(chapter.elementFromPoint(x, y)) || chapter.elementsFromPoint(x, y).includes(parent)
      );
    }
    for (const { node, parent, words } of chapters.get(chapter)) {
      if (words.every((word) => word.seen)) continue;
      range.selectNodeContents(node);
      const whole = range.getBoundingClientRect();
      if (whole.right < left || whole.left > right || whole.bottom < top || whole.top > bottom) continue;
      for (const word of words.filter(({ seen }) => !seen)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word.text.length);
        const boxes = [...range.getClientRects()]
          .filter(({ width, height }) => width > 0 && height > 0)
          .flatMap((box) => (scrolls ? endsOf(box) : box));
        for (const [part, box] of boxes.entries()) if (shows(box, parent)) word.parts.add(part);
        word.seen = boxes.length > 0 && word.parts.size === boxes.length;
      }
    }
  }

  let turns = 0;
  for (; ; turns++) {
    const frames = [...book.querySelectorAll('iframe')];
    if (oneChapter && turns > 0 && !chapters.has(frames[0].contentDocument)) break;
    frames.forEach(look);
    if (next.disabled) break;
    next.click();
    // React shows that the reader is busy in a task of its own, which an immediate timer could overtake.
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (book.ariaBusy === 'true');
    if (book.inert) throw new Error(`The reader failed after ${turns} turns.`);
  }
  const words = [...chapters.values()].flat().flatMap((run) => run.words);
  const texts = (wanted) => words.filter(({ seen = false }) => seen === wanted).map(({ text }) => text);
  return { turns, chapters: chapters.size, seen: texts(true), missed: texts(false) };
}

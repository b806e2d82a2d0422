/** Runs in the page, and measures for itself which letters show: all of them, or those under some boxes. */
export function textInView(selector) {
  const book = document.querySelector('[aria-label="Book"]');
  if (!book) return '';
  const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const stage = book.getBoundingClientRect();
  const covers =
    selector && [...document.querySelectorAll(selector)].map((box) => box.getBoundingClientRect());
  let text = '';
  for (const sheet of book.querySelectorAll('iframe, [role="group"]')) {
    const outer = sheet.getBoundingClientRect();
    if (getComputedStyle(sheet).visibility === 'hidden') continue;
    const root = sheet.contentDocument?.body ?? sheet;
    const [left, top, scale] =
      root === sheet ? [0, 0, 1] : [outer.left, outer.top, outer.width / sheet.clientWidth];
    const range = root.ownerDocument.createRange();
    const shows = (node, index) => {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return [...range.getClientRects()].some((box) => {
        const [x, y] = [left + scale * (box.left + box.width / 2), top + scale * (box.top + box.height / 2)];
        return (
          holds(outer, x, y) && holds(stage, x, y) && (!covers || covers.some((cover) => holds(cover, x, y)))
        );
      });
    };
    const isNear = (node) => {
      range.selectNodeContents(node);
      const box = range.getBoundingClientRect();
      const [right, bottom] = [left + scale * box.right, top + scale * box.bottom];
      return (
        right > 0 &&
        bottom > 0 &&
        left + scale * box.left < stage.right &&
        top + scale * box.top < stage.bottom
      );
    };
    const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.localName === 'br') text += ' ';
      if (node.nodeType !== Node.TEXT_NODE || node.parentElement.closest('rt, rp')) continue;
      if (node.data.trim() === '') text += node.data;
      else if (isNear(node))
        text += node.data.replace(/\S/g, (letter, index) => (shows(node, index) ? letter : ''));
    }
  }
  return text.replace(/\s+/g, ' ').trim();
}

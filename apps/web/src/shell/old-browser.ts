import { ALERT_STYLE } from './proxy-checks.ts';

const TOO_OLD =
  'This browser is too old for the library. It needs Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome or Edge 117, or Firefox 126, or a later version. Update it, or use another.';

/** Each is the last thing that the page needs to have come to one of those browsers. */
const NEEDS = [
  "typeof CompressionStream === 'function'",
  "CSS.supports('zoom', '2')",
  "CSS.supports('grid-template-rows', 'subgrid')",
];

/** Inline and in the oldest syntax, since such a browser may not even parse the page's other scripts. */
export const OLD_BROWSER_SCRIPT = `addEventListener('load', function () {
  if (${NEEDS.join(' && ')}) return;
  var alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  alert.style.cssText = '${ALERT_STYLE}';
  alert.textContent = '${TOO_OLD}';
  document.body.insertBefore(alert, document.body.firstChild);
});`;

// The headers under which the API serves the page, and under which the page must therefore work.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { utf8 } from './bytes.ts';

// A book's chapter is shown in a srcdoc frame, which inherits this policy and adds a stricter one. Hence
// blob: and data: for what a chapter holds, and for no script.
const DIRECTIVES = [
  "default-src 'self'",
  "style-src 'self' blob: 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' blob: data:",
  // A book's playlist must not reach even the library's own server.
  'media-src blob:',
  "frame-src 'self' blob:",
  "connect-src 'self' blob: data:",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'self'",
  "frame-ancestors 'none'",
  "form-action 'self'",
];

const hashOf = (text: string): string => base64.encode(sha256(utf8(text)));

/** The content security policy of one of our own files. It allows the inline scripts in `html`, and no others. */
export function policyFor(html = ''): string {
  // Browsers hash a script after they have made its line ends uniform.
  const scripts = html.replace(/\r\n?/g, '\n').matchAll(/<script\b[^>]*>(.*?)<\/script>/gis);
  const hashes = [...scripts].flatMap(([, code]) => (code ? [`'sha256-${hashOf(code)}'`] : []));
  return [["script-src 'self' 'wasm-unsafe-eval'", ...new Set(hashes)].join(' '), ...DIRECTIVES].join('; ');
}

/** By the hash, the page can tell that a proxy has changed it. */
export function headersFor(html: string): Record<string, string> {
  return {
    'Content-Security-Policy': policyFor(html),
    'Rainforest-Page-Hash': hashOf(html),
  };
}

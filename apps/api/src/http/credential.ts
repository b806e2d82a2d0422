import type { Request } from 'express';

/** The bytes of `Authorization: SCHEME BASE64URL`, or undefined if the request has no such header. */
export function credentialOf(request: Request, scheme: 'ticket' | 'grant'): Uint8Array | undefined {
  const [, given, text] = /^(\w+) +([\w-]+)={0,2}$/.exec(request.headers.authorization ?? '') ?? [];
  return text && given?.toLowerCase() === scheme ? Buffer.from(text, 'base64url') : undefined;
}

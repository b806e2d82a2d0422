import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

/** One layer of an e-reader's keyboard, without the letters that are misread. Twelve of them hold 54 bits. */
const PASSWORD_LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const PASSWORD_LENGTH = 12;

export const newToken = (): string => randomBytes(32).toString('base64url');

export const newPassword = (): string =>
  Array.from({ length: PASSWORD_LENGTH }, () => PASSWORD_LETTERS[randomInt(PASSWORD_LETTERS.length)]).join(
    '',
  );

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** In a time that shows nothing of the secret. */
export const isSame = (given: string, secret: string): boolean =>
  timingSafeEqual(digest(given), digest(secret));

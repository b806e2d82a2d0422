import { RainforestError } from '@rainforest/protocol/errors';
import { Max } from '@rainforest/protocol/limits';
import { raw, type RequestHandler } from 'express';

export const boxBody: RequestHandler = raw({ type: () => true, limit: Max.BOX_BYTES, inflate: false });

export function contentsOf(body: unknown): Buffer {
  if (Buffer.isBuffer(body) && body.length > 0) return body;
  throw new RainforestError('BAD_INPUT', 'The body of the request is empty.');
}

import { MAX_ROWS, querySize } from '@rainforest/pq-wasm/fetch';
import { raw, type RequestHandler } from 'express';

export const queryBody: RequestHandler = raw({
  type: () => true,
  limit: querySize(MAX_ROWS),
  inflate: false,
});

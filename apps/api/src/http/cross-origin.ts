import cors from 'cors';
import { Router } from 'express';

/** Lets pages on these origins call the API at `paths`, and show its covers. No route reads a cookie. */
export function crossOrigin(origins: string[], paths: string[]): Router {
  const exposedHeaders = ['Content-Range', 'ETag', 'Retry-After'];
  return Router()
    .use(paths, cors({ origin: origins, exposedHeaders, maxAge: 600 }))
    .use('/covers', (_request, response, next) => {
      // An <img> sends no Origin.
      response.set('Cross-Origin-Resource-Policy', 'cross-origin');
      next();
    });
}

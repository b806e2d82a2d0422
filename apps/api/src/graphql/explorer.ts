import { resolve } from 'node:path';
import compression from 'compression';
import { policyFor } from '@rainforest/protocol/page-policy';
import express, { Router } from 'express';

/** Gives GraphiQL to a browser that opens the endpoint, and passes every other request on. */
export function explorer(directory: string): Router {
  const root = resolve(directory);
  const headers = { 'Cache-Control': 'no-cache', 'Content-Security-Policy': policyFor() };
  return Router()
    .use('/explorer', compression(), express.static(root, { index: false, redirect: false }))
    .get('/', (request, response, next) => {
      response.vary('Accept');
      if (request.accepts('json', 'html') === 'html') response.sendFile('index.html', { root, headers });
      else next();
    });
}

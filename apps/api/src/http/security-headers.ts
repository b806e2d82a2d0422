import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '../settings.ts';

/** For every answer. The page replaces the policy with its own; nothing else may load or run anything. */
export function securityHeaders({ tls }: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: [] },
    },
    // A proxy that speaks HTTPS sets this itself.
    strictTransportSecurity: tls ? { includeSubDomains: false } : false,
    xFrameOptions: { action: 'deny' },
  });
}

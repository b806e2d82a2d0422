import type { RequestHandler } from 'express';
import helmet from 'helmet';

/** For every answer. The page replaces the policy with its own; nothing else may load or run anything. */
export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: [] },
  },
  strictTransportSecurity: false,
  xFrameOptions: { action: 'deny' },
});

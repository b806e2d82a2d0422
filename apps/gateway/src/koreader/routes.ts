// KOReader's progress sync, as its plugin `kosync` calls it and koreader-sync-server answers it.
import { RainforestError } from '@rainforest/protocol/errors';
import express, { type Request, type RequestHandler, Router } from 'express';
import { type Doorkeeper, WrongPassword } from '../access/doorkeeper.ts';
import { answeringFailures } from '../failures.ts';
import { md5 } from './digests.ts';
import type { Progress, Report } from './progress.ts';

const MAX_BODY_BYTES = 16 * 1024;
const MAX_TEXT = 2000;
const Code = { INTERNAL: 2000, UNAUTHORIZED: 2001, USER_EXISTS: 2002, INVALID: 2003, NO_DOCUMENT: 2004 };

type Body = Partial<Record<string, unknown>>;

class NoDocument extends RainforestError {
  constructor() {
    super('BAD_INPUT', '`document` must be 1 to 64 letters or digits.');
  }
}

export function koreaderRoutes(progress: Progress, doorkeeper: Doorkeeper): Router {
  const admit = ({ socket }: Request, key: unknown): Promise<void> =>
    doorkeeper.admit(
      socket.remoteAddress ?? '',
      typeof key === 'string' ? key.toLowerCase() : undefined,
      md5,
    );
  const signedIn: RequestHandler = async (request, _response, next) => {
    await admit(request, request.get('x-auth-key'));
    next();
  };
  const json = express.json({ limit: MAX_BODY_BYTES, type: () => true });

  return Router()
    .get('/healthcheck', (_request, response) => {
      response.json({ state: 'OK' });
    })
    .post('/users/create', json, async (request, response) => {
      // There is only her account, so registering is another way to sign in. KOReader shows no refusal but a 402.
      const { username, password } = bodyOf(request);
      await admit(request, password).then(
        () => response.status(201).json({ username }),
        (error: unknown) =>
          response.status(402).json({ code: Code.USER_EXISTS, message: (error as Error).message }),
      );
    })
    .get('/users/auth', signedIn, (_request, response) => {
      response.json({ authorized: 'OK' });
    })
    .put('/syncs/progress', signedIn, json, async (request, response) => {
      const report = reportIn(bodyOf(request));
      await progress.save(report);
      response.json({ document: report.document, timestamp: report.timestamp });
    })
    .get('/syncs/progress/:document', signedIn, async (request, response) => {
      const report = await progress.latest(documentOf(request.params.document));
      response.set('Cache-Control', 'no-store').json(report ?? {});
    })
    .use(
      answeringFailures((response, failure) => {
        const { message } = failure;
        if (failure instanceof WrongPassword || failure.code === 'RATE_LIMITED')
          response.json({ code: Code.UNAUTHORIZED, message });
        else if (failure.code === 'BAD_INPUT')
          response
            .status(403)
            .json({ code: failure instanceof NoDocument ? Code.NO_DOCUMENT : Code.INVALID, message });
        else response.json({ code: failure.code === 'TOO_LARGE' ? Code.INVALID : Code.INTERNAL, message });
      }),
    );
}

const bodyOf = (request: Request): Body => (request.body as Body | undefined) ?? {};

function documentOf(value: unknown): string {
  if (typeof value === 'string' && /^\w{1,64}$/.test(value)) return value;
  throw new NoDocument();
}

function reportIn({ document, progress, percentage, device, device_id }: Body): Report {
  const named = documentOf(document);
  const share = typeof percentage === 'string' && percentage.trim() ? Number(percentage) : percentage;
  if (typeof share !== 'number' || !(share >= 0 && share <= 1))
    throw new RainforestError('BAD_INPUT', '`percentage` must be a number from 0 to 1.');
  return {
    document: named,
    progress: textOf('progress', typeof progress === 'number' ? String(progress) : progress),
    percentage: share,
    device: textOf('device', device),
    device_id: textOf('device_id', device_id ?? device),
    timestamp: Math.floor(Date.now() / 1000),
  };
}

function textOf(field: string, value: unknown): string {
  if (typeof value === 'string' && value.length > 0 && value.length <= MAX_TEXT) return value;
  throw new RainforestError('BAD_INPUT', `\`${field}\` must be a text of 1 to ${MAX_TEXT} characters.`);
}

import { ERROR_CODES } from '@rainforest/protocol/errors';
import { z } from 'zod';
import { type Route, type RouteName, ROUTES } from './routes.ts';

const FAILURES = {
  400: '`BAD_INPUT`: a field is missing or malformed. The message names it.',
  401: '`FORBIDDEN`: there is no API key, or it is not in the form of one of this library.',
  403: '`FORBIDDEN`: the API key is unknown or revoked, or another one owns the ciphertext.',
  404: '`NOT_FOUND`: nothing is stored under that name.',
  409: '`CONFLICT`: the ciphertext has had its three updates.',
  413: '`TOO_LARGE`: the body or a field is past its limit.',
  415: '`BAD_INPUT`: the body has an unknown character set or encoding.',
  429: '`RATE_LIMITED`: too many requests. Wait, and send it again.',
  503: '`UNAVAILABLE`: the ledger does not answer. Every route is safe to call again.',
};

const OWN_FAILURES: Partial<Record<RouteName, (keyof typeof FAILURES)[]>> = {
  getVerificationResult: [404],
  getCiphertext: [404],
  updateCipher: [404, 409],
};

const failure = z.object({ error: z.object({ code: z.enum(ERROR_CODES), message: z.string() }) });

function json(schema: z.ZodType): object {
  const described = { ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined };
  return { 'application/json': { schema: described } };
}

function operation(name: RouteName): object {
  const { summary, writes, body, answer }: Route<RouteName> = ROUTES[name];
  const statuses = [400, 413, 415, 429, 503, ...(writes ? [401, 403] : []), ...(OWN_FAILURES[name] ?? [])];
  return {
    operationId: name,
    summary,
    security: writes ? [{ apiKey: [] }] : [],
    requestBody: { required: true, content: json(body) },
    responses: {
      200: { description: 'The answer.', content: json(answer) },
      ...Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/${status}` }])),
    },
  };
}

export function openApiDocument(): object {
  const names = Object.keys(ROUTES) as RouteName[];
  return {
    openapi: '3.1.0',
    info: {
      title: 'Rainforest services',
      version: '1',
      description:
        'ML-DSA verification, zero-knowledge claims and updatable ciphertexts, run in the enclave. ' +
        'These routes show the API their input and the API key. The SDK seals the same calls end to end.',
    },
    servers: [{ url: '/' }],
    paths: Object.fromEntries(names.map((name) => [`/${name}`, { post: operation(name) }])),
    components: {
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer', description: 'From `rainforest api-key create`.' },
      },
      responses: Object.fromEntries(
        Object.entries(FAILURES).map(([status, description]) => [
          status,
          { description, content: json(failure) },
        ]),
      ),
    },
  };
}

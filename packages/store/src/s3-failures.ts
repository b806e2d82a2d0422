// Callers of the API see these messages, so none names the bucket, the server or a key.
import { S3ServiceException } from '@aws-sdk/client-s3';
import { RainforestError } from '@rainforest/protocol/errors';

export type Permission = 'GetObject' | 'PutObject' | 'DeleteObject' | 'ListBucket';

const NO_CONDITIONS =
  'Its server lacks conditional writes (If-Match and If-None-Match), without which readers’ notes cannot be kept in step. Use a server that has them, or a folder.';

/** By the name that S3 or Node gives a failure. */
const CAUSES: [names: RegExp, cause: string][] = [
  [/^NoSuchBucket$/, 'The bucket does not exist. Make it, or correct its name.'],
  [/^InvalidAccessKeyId$/, 'The credentials are wrong: the server does not know AWS_ACCESS_KEY_ID.'],
  [
    /^SignatureDoesNotMatch$/,
    'The credentials are wrong: AWS_SECRET_ACCESS_KEY does not belong to that key.',
  ],
  [/^(Expired|Invalid)Token$/, 'The credentials are wrong: AWS_SESSION_TOKEN has expired, or is not valid.'],
  [/^RequestTimeTooSkewed$/, 'This machine’s clock is too far from the server’s.'],
  [
    /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|^CERT_UNTRUSTED$/,
    'Its server’s certificate is not trusted. Name its authority’s PEM file in NODE_EXTRA_CA_CERTS.',
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'Its server’s certificate has expired, or a clock is wrong.'],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    'Its server’s certificate is for another name than AWS_ENDPOINT_URL has.',
  ],
  [/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|TimeoutError)$/, 'Its server is unreachable. Check AWS_ENDPOINT_URL.'],
];
const WRONG_REGION =
  /^(PermanentRedirect|AuthorizationHeaderMalformed|IllegalLocationConstraintException|InvalidRegion)$/;

export const lacksConditionalWrites = (): RainforestError =>
  new RainforestError('BAD_INPUT', `The S3 store cannot be used. ${NO_CONDITIONS}`);

/** `needed` is the permission that the failed request takes. */
export function failureOf(cause: unknown, needed: Permission): RainforestError {
  if (cause instanceof RainforestError) return cause;
  const { code, name } = cause as NodeJS.ErrnoException;
  const reason =
    CAUSES.find(([names]) => names.test(code ?? name))?.[1] ??
    (cause instanceof S3ServiceException ? reasonFor(cause, needed) : '');
  const message = `The library's S3 store failed (${code ?? name}). ${reason}`.trim();
  return new RainforestError('UNAVAILABLE', message, { cause });
}

/** The answer to a HEAD has no body, and so only its status. */
function reasonFor(refusal: S3ServiceException, needed: Permission): string {
  const { name, $metadata, $response, Region } = refusal as S3ServiceException & { Region?: string };
  const status = $metadata.httpStatusCode;
  if (status === 301 || WRONG_REGION.test(name)) {
    const region = Region ?? $response?.headers['x-amz-bucket-region'] ?? 'that one';
    return `The bucket is in another region. Set AWS_REGION to ${region}.`;
  }
  if (status === 501 && needed === 'PutObject') return NO_CONDITIONS;
  if (status !== 403) return '';
  // Without the right to list, S3 does not say that a key is absent.
  return `Its credentials lack the permission s3:${needed}${needed === 'GetObject' ? ' or s3:ListBucket' : ''}.`;
}

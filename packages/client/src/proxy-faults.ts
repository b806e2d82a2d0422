// Names what stands between a device and the library, when that is what failed.
import { RainforestError } from '@rainforest/protocol/errors';

const UNTRUSTED =
  'is not signed by an authority that this device trusts. For an authority of your own, name its PEM file in NODE_EXTRA_CA_CERTS';

/** By Node's code. A browser does not tell a page why a connection failed. */
const CERTIFICATE_FAULTS: Partial<Record<string, string>> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: `lacks its chain, or ${UNTRUSTED}`,
  CERT_HAS_EXPIRED: 'has expired, by this device’s clock',
  CERT_NOT_YET_VALID: 'is not valid yet, by this device’s clock',
  ERR_TLS_CERT_ALTNAME_INVALID: 'is for another address',
};

/** For a request that got no whole answer. */
export function connectionFault({ origin, protocol }: URL, cause: unknown): RainforestError {
  const code = (cause as { cause?: { code?: string } } | undefined)?.cause?.code;
  const fault = code && CERTIFICATE_FAULTS[code];
  const mayBeCertificate = protocol === 'https:' && cause instanceof TypeError && !code;
  const message = fault
    ? `The certificate of ${origin} ${fault}.`
    : `The library at ${origin} is unreachable${mayBeCertificate ? ', or this browser does not trust its certificate' : ''}.`;
  return new RainforestError('UNAVAILABLE', message, { cause });
}

/** For an answer that the library did not write. `address` is as it was given. */
export function foreignAnswer({ origin, pathname }: URL, status: number): RainforestError {
  if (status === 429)
    return new RainforestError('RATE_LIMITED', 'The server has had too many requests. Try again shortly.');
  if (status === 413) {
    return new RainforestError(
      'TOO_LARGE',
      'A proxy in front of the library refused the request as too large (HTTP 413). Its operator must let it take bodies of 9 MiB.',
    );
  }
  if (status >= 502 && status <= 504) {
    return new RainforestError(
      'UNAVAILABLE',
      `The proxy at ${origin} cannot reach the library (HTTP ${status}).`,
    );
  }
  if (pathname !== '/' && status < 500) {
    return new RainforestError(
      'BAD_INPUT',
      `No library answers at ${origin}, and one cannot be served under a sub-path such as ${pathname}. It needs a host name or a port of its own.`,
    );
  }
  return new RainforestError(
    'UNAVAILABLE',
    `The server at ${origin} does not answer as a library (HTTP ${status}).`,
  );
}

export function rangeDropped(): RainforestError {
  return new RainforestError(
    'UNAVAILABLE',
    'A proxy in front of the library drops the Range header, without which books cannot be read. Its operator must let it pass that header on.',
  );
}

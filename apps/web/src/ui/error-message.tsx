import { hasCode } from '@rainforest/protocol/errors';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function AlgorithmLink(): ReactNode {
  return (
    <Link href="/account/security/" prefetch={false}>
      Choose another algorithm
    </Link>
  );
}

/** Any action can meet a retired algorithm, so the way out goes with the message. */
export function ErrorMessage({ error }: { error: Error }): ReactNode {
  return (
    <>
      {error.message}
      {hasCode(error, 'RETIRED') && (
        <>
          {' '}
          <AlgorithmLink />
        </>
      )}
    </>
  );
}

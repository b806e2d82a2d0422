import type { ReadingOverview } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { ErrorMessage } from '../ui/error-message.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loading } from '../ui/spinner.tsx';
import { useOverview, useSync } from './sync.ts';

const LABEL = 'Finding your books…';

/** Shows this device's copy at once, unless it is empty and the library's has yet to come. */
export function WithOverview({
  children,
}: {
  children: (overview: ReadingOverview) => ReactNode;
}): ReactNode {
  const sync = useSync();
  const isReachable = useLibraryInfo().data?.isReachable;
  return (
    <Loaded query={useOverview()} label={LABEL}>
      {(overview) =>
        isReachable && !sync.isFetched && overview.started.length + overview.list.length === 0 ? (
          <Loading>{LABEL}</Loading>
        ) : (
          <>
            {sync.error && (isReachable || !hasCode(sync.error, 'UNAVAILABLE')) && (
              <Notice tone="warning" title="Not in step with your other devices">
                <ErrorMessage error={sync.error} /> What you do here stays on this device meanwhile.
              </Notice>
            )}
            {children(overview)}
          </>
        )
      }
    </Loaded>
  );
}

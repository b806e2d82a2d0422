import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { daysUntil } from './calendar.ts';

/** Shows nothing before the due date. */
export function DueNotice({ dueAt, children }: { dueAt: string; children?: ReactNode }): ReactNode {
  const late = -daysUntil(dueAt);
  return (
    late >= 0 && (
      <Notice
        tone="warning"
        title={late > 0 ? `The rotation is ${count(late, 'day')} overdue` : 'The rotation is due'}
      >
        Until the next month is started, readers who have not renewed go on reading. {children}
      </Notice>
    )
  );
}

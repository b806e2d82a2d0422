import type { Member } from '@rainforest/client';
import type { ReactNode } from 'react';
import { Badge, Row } from '../../ui/layout.tsx';

/** What sets a member apart from an ordinary reader, if anything does. */
export function Marks({ member: { roles, suspended, closed, refund } }: { member: Member }): ReactNode {
  const marks = Object.entries({
    Librarian: roles.includes('librarian'),
    Treasurer: roles.includes('treasurer'),
    Suspended: suspended,
    Closed: closed,
    'Refund offered': refund !== null,
  }).filter(([, applies]) => applies);
  return (
    marks.length > 0 && (
      <Row>
        {marks.map(([mark]) => (
          <Badge key={mark}>{mark}</Badge>
        ))}
      </Row>
    )
  );
}

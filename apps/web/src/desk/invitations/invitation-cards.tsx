import type { Invitation } from '@rainforest/client';
import { invitationLink, invitationsCsv } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { type CodeCard, CodeCardsDialog } from '../code-cards.tsx';
import { useStaffStatus } from '../desk.tsx';

export function InvitationCards({
  invitations,
  onClose,
}: {
  invitations: Invitation[];
  onClose: () => void;
}): ReactNode {
  const { library } = useStaffStatus();
  const cards = invitations.map(({ code, name, months, expiresAt }): CodeCard => ({
    code,
    link: invitationLink(code, location.origin),
    lead: (
      <>
        An invitation to <bdi>{library.name}</bdi>
      </>
    ),
    headline: name || 'Welcome',
    note: `${months > 0 ? `It comes with ${count(months, 'month')} of reading. ` : ''}Scan it, or enter the code at ${location.origin}/join/ by ${formatDate(expiresAt)}.`,
  }));
  return (
    <CodeCardsDialog title={count(cards.length, 'invitation')} cards={cards} onClose={onClose}>
      {cards.length > 1 ? (
        <>
          <Hint>
            This is the first. Print them all as cards to cut out, or save their links with the names, for a
            mailing. Each admits whoever uses it first.
          </Hint>
          <Row>
            <DownloadButton
              label="Save the links as CSV"
              name="invitations.csv"
              content={() =>
                Promise.resolve(
                  new Blob([invitationsCsv(invitations, location.origin)], { type: 'text/csv' }),
                )
              }
            />
          </Row>
        </>
      ) : (
        <Hint>Print it as a card, or copy its link and send that. It admits whoever uses it first.</Hint>
      )}
    </CodeCardsDialog>
  );
}

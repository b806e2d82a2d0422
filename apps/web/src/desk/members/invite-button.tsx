import { useMutation } from '@tanstack/react-query';
import { MailPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { keepSecret, useKeptSecret } from '../../session/kept-secret.ts';
import { formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { ask } from '../queries.ts';
import styles from './members.module.css';

export function InviteButton(): ReactNode {
  const invitation = useKeptSecret('invitation');
  const invite = useMutation({
    async mutationFn() {
      const { code, expiresAt } = await ask((desk) => desk.members.invite());
      await keepSecret('invitation', { link: `${location.origin}/join/#invitation=${code}`, expiresAt });
    },
  });
  return (
    <>
      <Button
        variant="primary"
        icon={MailPlus}
        isPending={invite.isPending}
        onPress={() => {
          invite.mutate();
        }}
      >
        Invite someone
      </Button>
      <ErrorNotice error={invite.error} />
      {invitation && (
        <Dialog
          title="An invitation"
          onClose={() => void keepSecret('invitation', null)}
          actions={<CopyButton text={invitation.link} />}
        >
          <p>
            Send this link, or let them scan it. It admits one person, until{' '}
            {formatDate(invitation.expiresAt)}.
          </p>
          <div className={styles.invitation}>
            <QrCode text={invitation.link} label="The invitation as a QR code" />
            <code>{invitation.link}</code>
          </div>
          <Hint>It is shown only until you close this. If it is lost, make another.</Hint>
        </Dialog>
      )}
    </>
  );
}

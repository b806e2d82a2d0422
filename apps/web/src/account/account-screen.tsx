'use client';

import type { Status } from '@rainforest/client';
import { type ReactNode, useEffect, useState } from 'react';
import type { Person } from '../session/device/database.ts';
import { keepSecret, useKeptSecret } from '../session/kept-secret.ts';
import { forgetLinkedCode, useLinkedCode } from '../session/linked-code.ts';
import { usePresence } from '../session/presence.ts';
import { Badge, Card, Hint, Row, Stack } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { AccountPage } from './account-page.tsx';
import { LibraryCard } from './library-card.tsx';
import { CardReturn } from './money/card-return.tsx';
import { MonthlyPayment } from './money/monthly-payment.tsx';
import { RedeemGift } from './money/redeem-gift.tsx';
import { RefundOffer } from './money/refund-offer.tsx';
import { RenewalChoice } from './money/renewal-choice.tsx';
import { Subscribe } from './money/subscribe.tsx';
import { standing } from './standing.ts';
import styles from './account-screen.module.css';
import notices from './notices.module.css';

export function AccountScreen(): ReactNode {
  const gift = useLinkedCode('gift');
  const isUnlocked = usePresence().data?.isUnlocked;
  // From then on the gift is hers, and waits for nobody else.
  useEffect(() => {
    if (!gift || !isUnlocked) return;
    keepSecret('gift', { code: gift, cameByLink: true }).then(
      () => {
        forgetLinkedCode('gift');
      },
      () => undefined,
    );
  }, [gift, isUnlocked]);
  return (
    <>
      {gift && isUnlocked === false && (
        <div className={notices.notices}>
          <Notice tone="success" title="A gift is waiting for you">
            You can redeem it as soon as you are in your account.
          </Notice>
        </div>
      )}
      <AccountPage>{(status, person) => <Account status={status} person={person} gift={gift} />}</AccountPage>
    </>
  );
}

function Account({
  status,
  person,
  gift,
}: {
  status: Status;
  person: Person;
  gift: string | undefined;
}): ReactNode {
  // A gift that came by a link is what she came for, so it goes first, and stays there once it is redeemed.
  const [cameWithGift, setCameWithGift] = useState(false);
  const kept = useKeptSecret('gift');
  const offered = gift ? { code: gift, cameByLink: true } : kept;
  if (offered?.cameByLink && !cameWithGift) setCameWithGift(true);
  const redeem = <RedeemGift status={status} offered={offered} />;
  return (
    <div className={styles.account}>
      <Stack>
        <CardReturn status={status} />
        <LibraryCard status={status} />
        <Row>
          {status.suspended && <Badge>Suspended</Badge>}
          <Badge tone={status.subscribed && !status.suspended ? 'good' : 'plain'}>
            {standing(status, status.library)}
          </Badge>
          {status.roles.includes('librarian') && <Badge>Librarian</Badge>}
          {status.roles.includes('treasurer') && <Badge>Treasurer</Badge>}
        </Row>
        {status.roles.includes('librarian') && (
          <Hint>As a librarian you can read every book without subscribing.</Hint>
        )}
        <RefundOffer status={status} />
        <MonthlyPayment status={status} />
        {cameWithGift && redeem}
      </Stack>
      <Card
        className={styles.subscription}
        title={status.subscribed ? 'Your subscription' : 'Subscribe'}
        intro="One subscription opens every book."
      >
        <Subscribe status={status}>
          {(months) => <RenewalChoice status={status} person={person} months={months} />}
        </Subscribe>
      </Card>
      {!cameWithGift && redeem}
    </div>
  );
}

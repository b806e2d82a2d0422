import { formatAmount } from '@rainforest/client/keyless';
import { KeyRound } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useFacts } from '../../session/library/queries.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './welcome.module.css';

/** `isKnown` says that the device holds an account, which is locked. */
export function Welcome({ isKnown }: { isKnown: boolean }): ReactNode {
  const facts = useFacts();
  if (!facts) return null;
  return (
    <header className={styles.band}>
      <div className={styles.welcome}>
        <h1>
          {isKnown ? 'Welcome back to ' : 'Welcome to '}
          <bdi>{facts.name}</bdi>
        </h1>
        {isKnown ? (
          <p>Unlock your account to go on where you stopped.</p>
        ) : (
          <p>
            Every book here, for {formatAmount(facts.price, facts)} a month, on any of your devices. Your
            places and notes are encrypted for you alone.{' '}
            <Link href="/privacy/">What the library can see</Link>
          </p>
        )}
        <Row>
          {isKnown ? (
            <ButtonLink href="/unlock/" variant="primary" icon={KeyRound}>
              Unlock my books
            </ButtonLink>
          ) : (
            <ButtonLink href="/join/" variant="primary">
              {facts.invitationOnly ? 'Join by invitation' : 'Become a member'}
            </ButtonLink>
          )}
          <ButtonLink href="/catalogue/">Browse the books</ButtonLink>
        </Row>
      </div>
    </header>
  );
}

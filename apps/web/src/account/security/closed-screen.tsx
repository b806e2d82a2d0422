'use client';

import { Leaf } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePresence } from '../../session/presence.ts';
import { MessagePage } from '../../shell/page.tsx';
import { Redirect } from '../../shell/redirect.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { closedProfiles } from './closed-profiles.ts';

export function ClosedScreen(): ReactNode {
  const { data: presence } = usePresence();
  // The browser's history can bring the device's next user here.
  if (presence?.isUnlocked && !closedProfiles.has(presence.person.profile))
    return <Redirect to="/account/" />;
  return (
    <MessagePage
      icon={Leaf}
      title="Your account is closed"
      actions={<ButtonLink href="/catalogue/">Browse the catalogue</ButtonLink>}
    >
      Its keys are gone from this device. Thank you for reading with us.
    </MessagePage>
  );
}

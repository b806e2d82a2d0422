import type { Book } from '@rainforest/client';
import { Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { publicAddress } from './links.ts';

/** Opens the device's sheet for sharing, or copies the address where there is none. */
export function ShareButton({ book: { id, title } }: { book: Book }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  async function share(): Promise<void> {
    const url = publicAddress(id);
    const sheet: Partial<Pick<Navigator, 'share'>> = navigator;
    // The sheet fails when she closes it, which needs no word.
    if (sheet.share) return sheet.share({ title, url }).catch(() => undefined);
    const copied = navigator.clipboard.writeText(url).then(() => 'Link copied');
    setOutcome(await copied.catch(() => 'The browser refused to copy'));
  }
  return (
    <Button
      variant="quiet"
      icon={Share2}
      onPress={() => void share()}
      onBlur={() => {
        setOutcome(undefined);
      }}
    >
      <span aria-live="polite">{outcome ?? 'Share'}</span>
    </Button>
  );
}

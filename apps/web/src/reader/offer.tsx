import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import styles from './reader.module.css';

interface OfferProps {
  icon: LucideIcon;
  onPress: () => void;
  children: ReactNode;
}

/** Floats over the page. It can be put away, since it may lie over the last lines. */
export function Offer({ icon, onPress, children }: OfferProps): ReactNode {
  const [isPutAway, setPutAway] = useState(false);
  if (isPutAway) return null;
  return (
    <div role="status" className={styles.offer}>
      <Button variant="quiet" icon={icon} onPress={onPress}>
        {children}
      </Button>
      <IconButton
        icon={X}
        label="Not now"
        onPress={() => {
          setPutAway(true);
        }}
      />
    </div>
  );
}

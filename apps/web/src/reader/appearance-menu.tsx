import { AArrowDown, AArrowUp, ALargeSmall } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger } from 'react-aria-components/Dialog';
import { Popover } from 'react-aria-components/Popover';
import { IconButton } from '../ui/button.tsx';
import { Segmented } from '../ui/segmented.tsx';
import styles from './appearance-menu.module.css';
import { TEXT_SIZES, USUAL_TEXT_SIZE, type Preferences } from './preferences.ts';

interface AppearanceMenuProps {
  preferences: Preferences;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

export function AppearanceMenu({ preferences, isOpen, onOpenChange }: AppearanceMenuProps): ReactNode {
  const { textSize, setTextSize, paper, setPaper } = preferences;
  const stepTo = (size: number | undefined): { isDisabled: boolean; onPress: () => void } => ({
    isDisabled: size === undefined,
    onPress() {
      setTextSize(size ?? textSize);
    },
  });
  const index = TEXT_SIZES.indexOf(textSize);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={onOpenChange}>
      <IconButton icon={ALargeSmall} label="Appearance" />
      <Popover placement="bottom end" className={styles.popover}>
        <Dialog aria-label="Appearance" className={styles.menu}>
          <div className={styles.size}>
            <span className={styles.label}>Text size</span>
            <IconButton icon={AArrowDown} label="Smaller text" {...stepTo(TEXT_SIZES[index - 1])} />
            <output className={styles.value}>{Math.round((100 * textSize) / USUAL_TEXT_SIZE)}%</output>
            <IconButton icon={AArrowUp} label="Larger text" {...stepTo(TEXT_SIZES[index + 1])} />
          </div>
          <Segmented
            label="Paper"
            options={{ light: 'Light', sepia: 'Sepia', dark: 'Dark' }}
            value={paper}
            onChange={setPaper}
          />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

import { ALargeSmall, Keyboard, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger } from 'react-aria-components/Dialog';
import { Popover } from 'react-aria-components/Popover';
import { Button, IconButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { resizer, USUAL_TEXT_SIZE, type Preferences } from './preferences.ts';
import styles from './appearance-menu.module.css';

interface AppearanceMenuProps {
  preferences: Preferences;
  /** Of the page in view. */
  fixed: boolean;
  isPdf: boolean;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  onShowKeys: () => void;
}

/** Offers only what can be changed of the page in view. */
export function AppearanceMenu({
  preferences,
  fixed,
  isPdf,
  onShowKeys,
  ...trigger
}: AppearanceMenuProps): ReactNode {
  const { flow, font, spacing, paper, inverted } = preferences;
  return (
    <DialogTrigger {...trigger}>
      <IconButton icon={ALargeSmall} label="Appearance" />
      <Popover placement="bottom end" className={styles.popover}>
        <Dialog aria-label="Appearance" className={styles.menu}>
          <Size preferences={preferences} fixed={fixed} />
          {!fixed && (
            <>
              <Segmented
                label="Font"
                options={{ book: 'Original', serif: 'Serif', sans: 'Sans' }}
                value={font.value}
                onChange={font.set}
              />
              <Segmented
                label="Line spacing"
                options={{ usual: 'Usual', wide: 'Wide', wider: 'Wider' }}
                value={spacing.value}
                onChange={spacing.set}
              />
            </>
          )}
          {(isPdf || !fixed) && (
            <Segmented
              label="Layout"
              options={{ pages: 'Pages', scroll: 'Scrolling' }}
              value={flow.value}
              onChange={flow.set}
            />
          )}
          <Segmented
            label="Paper"
            options={{ light: 'Light', sepia: 'Sepia', dark: 'Dark' }}
            value={paper.value}
            onChange={paper.set}
          />
          {isPdf && paper.value === 'dark' && (
            <Checkbox
              label="Darken the pages too"
              description="Pictures become negatives."
              isSelected={inverted.value}
              onChange={inverted.set}
            />
          )}
          <Button variant="quiet" icon={Keyboard} onPress={onShowKeys}>
            Keys and gestures
          </Button>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

function Size({ preferences, fixed }: Pick<AppearanceMenuProps, 'preferences' | 'fixed'>): ReactNode {
  const [smaller, larger] = [resizer(preferences, fixed, -1), resizer(preferences, fixed, 1)];
  const size = fixed ? preferences.zoom.value : preferences.textSize.value / USUAL_TEXT_SIZE;
  return (
    <div className={styles.size}>
      <span className={styles.label}>{fixed ? 'Zoom' : 'Text size'}</span>
      <IconButton
        icon={Minus}
        label={fixed ? 'Zoom out' : 'Smaller text'}
        isDisabled={!smaller}
        onPress={smaller}
      />
      <output className={styles.value}>{Math.round(100 * size)}%</output>
      <IconButton
        icon={Plus}
        label={fixed ? 'Zoom in' : 'Larger text'}
        isDisabled={!larger}
        onPress={larger}
      />
    </div>
  );
}

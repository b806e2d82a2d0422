import { ExternalLink, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStored, useStoredText } from '../preferences.ts';
import { outsideUrl } from '../renderer.ts';
import styles from './marks.module.css';

const DICTIONARIES = {
  none: 'None',
  wiktionary: 'Wiktionary',
  wikipedia: 'Wikipedia',
  own: 'Another, by its address',
};
type Dictionary = keyof typeof DICTIONARIES;

/** In characters: more is no question for a dictionary, and would give the book away. */
const LONGEST = 200;

/** With `%s` where the words go. The edition is in her own language, which says nothing of the book. */
function templateOf(dictionary: Dictionary, own: string): string {
  if (dictionary === 'none') return '';
  if (dictionary === 'own') return own.trim();
  return `https://${new Intl.Locale(navigator.language).language}.${dictionary}.org/w/index.php?search=%s`;
}

/** Nothing leaves the device until she presses a button that says where it goes. */
export function LookUpDialog({ words, onClose }: { words: string; onClose: () => void }): ReactNode {
  const dictionary = useStored<Dictionary>('dictionary', 'none', ['wiktionary', 'wikipedia', 'own']);
  const own = useStoredText('dictionary-address');
  const sought = Array.from(words)
    .slice(0, LONGEST)
    .join('')
    .replace(/\p{Cs}/gu, '');
  const template = templateOf(dictionary.value, own.value);
  const address = /^https?:.*%s/i.test(template)
    ? outsideUrl(template.replaceAll('%s', encodeURIComponent(sought)))
    : undefined;
  const sheet: Partial<Pick<Navigator, 'share'>> = navigator;
  return (
    <Dialog
      title="Look up"
      onClose={onClose}
      actions={
        <>
          {sheet.share && (
            // The sheet fails when she closes it, which needs no word.
            <Button
              icon={Share2}
              onPress={() => void navigator.share({ text: sought }).catch(() => undefined)}
            >
              Send to an app
            </Button>
          )}
          {address && (
            <Button
              variant="primary"
              icon={ExternalLink}
              onPress={() => {
                open(address, '_blank', 'noreferrer');
                onClose();
              }}
            >
              Send to {address.hostname}
            </Button>
          )}
        </>
      }
    >
      <p dir="auto" className={styles.sought}>
        {sought}
      </p>
      <Hint>For your device’s own dictionary or translator, hold these words or right-click them.</Hint>
      <Select
        label="Dictionary on the web"
        options={DICTIONARIES}
        value={dictionary.value}
        onChange={(chosen) => {
          dictionary.set(chosen as Dictionary);
        }}
      />
      {dictionary.value === 'own' && (
        <TextField
          label="Address"
          description="It starts with https:// and has %s where the words go, as in https://example.org/define?q=%s"
          isCode
          value={own.value}
          onChange={own.set}
        />
      )}
      <Hint>
        Words that you send leave this device, and whoever gets them may guess the book. Your device’s
        dictionary may ask its maker too. The library learns nothing.
      </Hint>
    </Dialog>
  );
}

import { Pause, Play, SkipBack, SkipForward, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import type { Place, Places } from '../places.ts';
import { useStored, useStoredText } from '../preferences.ts';
import type { Reading } from '../use-reading.ts';
import { type Narration, Narrator } from './narrator.ts';
import { useLocalVoices, voiceFor } from './voices.ts';
import styles from '../marks/marks.module.css';

const RATES = [0.75, 1, 1.25, 1.5, 1.75, 2];

interface AloudBarProps {
  reading: Reading;
  places: Places;
  language: string;
  /** Where to begin, if not at the top of the page. */
  from: Place | undefined;
  narration: Narration;
  onChange: (narration: Narration) => void;
  isChoosing: boolean;
  setChoosing: (isChoosing: boolean) => void;
  onClose: () => void;
}

/** Reads aloud for as long as it is mounted. */
export function AloudBar(props: AloudBarProps): ReactNode {
  const { reading, places, language, from, narration, onChange, isChoosing, setChoosing } = props;
  const [narrator] = useState(() => new Narrator({ ...reading, places, onChange }));
  const voices = useLocalVoices();
  const usual = useStoredText('voice');
  // She may have a voice read a language that is not its own, but only in this book.
  const [chosen, setChosen] = useState<string>();
  const voice = voices.find(({ voiceURI }) => voiceURI === chosen) ?? voiceFor(voices, language, usual.value);
  const rate = useStored('speech-rate', 1, RATES);

  const onVoice = useEffectEvent(() => {
    if (voice) narrator.play({ voice, rate: rate.value }, narration.sentence ?? from);
    else if (voices.length > 0)
      narrator.pause(
        'This device has no voice for the book’s language. Choose another under Voice and speed.',
      );
    else
      narrator.pause(
        'This device offers no voice of its own. Voices that send the text to a server are never used.',
      );
  });
  useEffect(() => {
    onVoice();
  }, [voice?.voiceURI, voices.length, rate.value]);
  useEffect(() => {
    if (reading.view) narrator.follow(reading.view);
  }, [narrator, reading.view]);
  useEffect(() => {
    if (reading.failure) narrator.pause();
  }, [narrator, reading.failure]);
  useEffect(
    () => () => {
      narrator.pause();
    },
    [narrator],
  );
  useEffect(() => {
    // A phone's browser stops speaking when its screen goes dark.
    if (!narration.isPlaying || !('wakeLock' in navigator)) return;
    const held = navigator.wakeLock.request().catch(() => undefined);
    return () => void held.then((lock) => lock?.release());
  }, [narration.isPlaying]);

  return (
    <div role="group" aria-label="Reading aloud" className={styles.bar}>
      <IconButton
        icon={SkipBack}
        label="Previous sentence"
        isDisabled={!voice}
        onPress={() => {
          narrator.skip(-1);
        }}
      />
      <IconButton
        icon={narration.isPlaying ? Pause : Play}
        label={narration.isPlaying ? 'Pause' : 'Play'}
        isDisabled={!voice}
        onPress={() => {
          if (narration.isPlaying) narrator.pause();
          else narrator.play();
        }}
      />
      <IconButton
        icon={SkipForward}
        label="Next sentence"
        isDisabled={!voice}
        onPress={() => {
          narrator.skip(1);
        }}
      />
      <IconButton
        icon={SlidersHorizontal}
        label="Voice and speed"
        isDisabled={voices.length === 0}
        onPress={setChoosing.bind(null, true)}
      />
      <IconButton icon={X} label="Stop reading aloud" onPress={props.onClose} />
      {isChoosing && (
        <Dialog
          title="Voice and speed"
          onClose={setChoosing.bind(null, false)}
          actions={<Button onPress={setChoosing.bind(null, false)}>Done</Button>}
        >
          <Select
            label="Voice"
            options={{
              ...(!voice && { '': 'Choose one' }),
              ...Object.fromEntries(
                voices.map(({ voiceURI, name, lang }) => [voiceURI, `${name} (${lang})`]),
              ),
            }}
            value={voice?.voiceURI ?? ''}
            onChange={(uri) => {
              setChosen(uri);
              usual.set(uri);
            }}
          />
          <Select
            label="Speed"
            options={Object.fromEntries(RATES.map((each) => [each.toFixed(2), `${each}×`]))}
            value={rate.value.toFixed(2)}
            onChange={(each) => {
              rate.set(Number(each));
            }}
          />
          <Hint>Only the voices that run on this device are listed. You can add more in its settings.</Hint>
        </Dialog>
      )}
    </div>
  );
}

import { useEffect, useState } from 'react';

/** A voice that is not local sends the text to its maker. Some builds of WebKit have no speech at all. */
function localVoices(): SpeechSynthesisVoice[] {
  return 'speechSynthesis' in window
    ? speechSynthesis.getVoices().filter(({ localService }) => localService)
    : [];
}

/** A browser lists its voices some time after it is first asked. */
export function useLocalVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState(localVoices);
  useEffect(() => {
    if (!('speechSynthesis' in window)) return;
    const update = (): void => {
      setVoices(localVoices());
    };
    speechSynthesis.addEventListener('voiceschanged', update);
    return () => {
      speechSynthesis.removeEventListener('voiceschanged', update);
    };
  }, []);
  return voices;
}

const tagOf = (language: string): string => language.toLowerCase().replaceAll('_', '-');
const primaryOf = (language: string): string => tagOf(language).replace(/-.*/, '');

/** Of the voices that speak the language: the one that she chose, the device's own, one of the region, or any. */
export function voiceFor(
  voices: SpeechSynthesisVoice[],
  language: string,
  chosen: string,
): SpeechSynthesisVoice | undefined {
  const fitting = voices.filter(({ lang }) => primaryOf(lang) === primaryOf(language));
  return (
    fitting.find(({ voiceURI }) => voiceURI === chosen) ??
    fitting.find((voice) => voice.default) ??
    fitting.find(({ lang }) => tagOf(lang) === tagOf(language)) ??
    fitting[0]
  );
}

import type { Place, Places } from '../places.ts';
import type { Step, View } from '../renderer.ts';
import type { Reading } from '../use-reading.ts';

/** A scan or a comic must not be leafed through to its end, taking her place along. */
const MOST_SILENT_PAGES = 3;

export interface Narration {
  isPlaying: boolean;
  /** The one being spoken, or at which it paused. */
  sentence?: Place;
  /** Why it stopped by itself. */
  notice?: string;
}

interface Stage extends Pick<Reading, 'turn' | 'onArrival'> {
  places: Places;
  onChange: (narration: Narration) => void;
}

export interface Voice {
  /** Never left to the browser, which might choose one that speaks through a server. */
  voice: SpeechSynthesisVoice;
  rate: number;
}

/** Speaks the sentences in view, one by one, and turns the page when they run out. */
export class Narrator {
  readonly #stage: Stage;
  #voice: Voice | undefined;
  #sentence: Place | undefined;
  /** Each command ends the run before it, whose callbacks then do nothing. */
  #run = {};
  /** Held, since a browser drops the events of one that it has collected. */
  #utterance: SpeechSynthesisUtterance | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** From the marked sentence if it is in view, and otherwise from the top of the page. */
  play(voice = this.#voice, from = this.#sentence): void {
    this.#voice = voice;
    this.#restart((view) => {
      if (from !== undefined && this.#isShown(view, from)) this.#speak(view, from);
      else this.#next(view, undefined, 0);
    });
  }

  skip(step: Step): void {
    const current = this.#sentence;
    this.#restart((view) => {
      const isShown = current !== undefined && this.#isShown(view, current);
      if (!isShown || step > 0) this.#next(view, isShown ? current : undefined, 0);
      else
        this.#speak(view, view.text.sentences().findLast((each) => this.#follows(current, each)) ?? current);
    });
  }

  /** For each new view: if she has moved away from what is being spoken, it goes on where she is. */
  follow(view: View): void {
    if (this.#utterance && this.#sentence && !this.#isShown(view, this.#sentence)) this.play();
  }

  pause(notice?: string): void {
    this.#silence();
    this.#stage.onChange({ isPlaying: false, sentence: this.#sentence, notice });
  }

  #silence(): void {
    this.#run = {};
    // Android cannot pause a voice, so a pause ends the sentence, and it is spoken again.
    if (this.#utterance) speechSynthesis.cancel();
    this.#utterance = undefined;
  }

  #restart(act: (view: View) => void): void {
    this.#silence();
    this.#onArrival(act);
  }

  #onArrival(act: (view: View) => void): void {
    const run = this.#run;
    this.#stage.onArrival((view) => {
      if (run === this.#run) act(view);
    });
  }

  #next(view: View, after: Place | undefined, silentPages: number): void {
    const sentence = view.text
      .sentences()
      .map((each) => this.#rest(each, after))
      .find((each) => each && /[\p{L}\p{N}]/u.test(view.text.passage(each)?.text ?? ''));
    if (sentence) this.#speak(view, sentence);
    else if (view.atEnd) this.pause('That is the end of the book.');
    else if (silentPages >= MOST_SILENT_PAGES) this.pause('These pages have no text to read aloud.');
    else {
      this.#stage.turn(1);
      this.#onArrival((turned) => {
        this.#next(turned, after, silentPages + 1);
      });
    }
  }

  #speak(view: View, sentence: Place): void {
    if (!this.#voice) return;
    const run = this.#run;
    const utterance = new SpeechSynthesisUtterance(view.text.passage(sentence)?.text);
    Object.assign(utterance, this.#voice, { lang: this.#voice.voice.lang });
    utterance.onend = () => {
      if (run !== this.#run) return;
      this.#utterance = undefined;
      this.#onArrival((shown) => {
        this.#next(shown, sentence, 0);
      });
    };
    utterance.onerror = () => {
      if (run === this.#run) this.pause('The voice stopped. Try again, or choose another.');
    };
    [this.#utterance, this.#sentence] = [utterance, sentence];
    this.#stage.onChange({ isPlaying: true, sentence });
    speechSynthesis.speak(utterance);
  }

  #isShown(view: View, sentence: Place): boolean {
    return view.text
      .sentences()
      .some((each) => !this.#follows(each, sentence) && !this.#follows(sentence, each));
  }

  /** Whether all of one passage lies after all of another. */
  #follows(later: Place, earlier: Place): boolean {
    const [a, b] = [this.#spanOf(later), this.#spanOf(earlier)];
    return a.part === b.part ? a.start >= b.end : a.part > b.part;
  }

  /** What has not been spoken of a sentence. A screen that has scrolled repeats the last lines of the one before. */
  #rest(sentence: Place, spoken: Place | undefined): Place | undefined {
    if (spoken === undefined || this.#follows(sentence, spoken)) return sentence;
    const [{ part, end }, done] = [this.#spanOf(sentence), this.#spanOf(spoken)];
    return part === done.part && end > done.end
      ? this.#stage.places.format(part, { offset: done.end, end })
      : undefined;
  }

  #spanOf(place: Place): { part: number; start: number; end: number } {
    const { part = 0, spot } = this.#stage.places.parse(place) ?? {};
    const { offset = 0, end = offset } = spot && 'offset' in spot ? spot : {};
    return { part, start: offset, end };
  }
}

import type { Book, Denomination } from '@rainforest/client';
import type { DemoGuest } from '@rainforest/protocol/demo';

export interface Standing extends Denomination {
  balance: number;
  month: number;
  paidThrough: number;
}

export interface Reading {
  book: Book;
  /** The first paragraph, as her browser decrypted it. */
  opening: string;
}

export interface SentRequest {
  method: string;
  path: string;
  /** Of its body: text as it is, and bytes in hexadecimal. */
  start: string;
  size: number;
}

/** One search, and the opening of the book that it found. */
export interface Visit {
  search: string;
  title: string;
  hiddenAmong: number;
  requests: SentRequest[];
}

/** What each step tells the person who took it. */
export interface Outcomes {
  join: Standing & { newcomer: DemoGuest };
  pay: Standing & { paid: number };
  read: Reading;
  hide: { visits: Visit[] };
  rotate: Standing & { shelves: number };
  refusal: { book: Book; reason: string };
  renew: Outcomes['pay'] & Reading;
}

export type StepName = keyof Outcomes;

export const STEP_NAMES = ['join', 'pay', 'read', 'hide', 'rotate', 'refusal', 'renew'] as const;

/** The blocks that were committed while a step ran: from `start`, up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Tour {
  shown: StepName;
  done: { [Name in StepName]?: Span & { outcome: Outcomes[Name] } };
  /** The ledger's height when the first step that is not done was first tried. */
  triedAt?: number;
}

export const NEW_TOUR: Tour = { shown: 'join', done: {} };

import type { Book } from '@rainforest/client';
import { useState } from 'react';

/** A title as it was when a dialog opened. What she confirms must not change under her when it is fetched again. */
export function useSeen(book: Book): Book {
  return useState(book)[0];
}

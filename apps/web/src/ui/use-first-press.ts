'use client';

import { useRef } from 'react';

/**
 * A mutation is shown as pending only by a timer that it sets, and the second click of a double click can come
 * before that. This drops every press until the timers that the first one set have run.
 */
export function useFirstPress(): (act: () => void) => void {
  const isPressed = useRef(false);
  return (act) => {
    if (isPressed.current) return;
    isPressed.current = true;
    try {
      act();
    } finally {
      setTimeout(() => (isPressed.current = false));
    }
  };
}

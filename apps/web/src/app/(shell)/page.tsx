'use client';

import type { ReactNode } from 'react';
import { HomeScreen } from '../../catalogue/home/home-screen.tsx';
import { BooksAtHand } from '../../my-books/books-at-hand.tsx';

export default function HomeRoute(): ReactNode {
  return <HomeScreen herBooks={<BooksAtHand />} />;
}

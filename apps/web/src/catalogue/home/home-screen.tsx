'use client';

import type { ReactNode } from 'react';
import { usePresence } from '../../session/presence.ts';
import { Column, Title } from '../../shell/page.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ChosenBooks } from './chosen-books.tsx';
import { NewArrivals } from './new-arrivals.tsx';
import { Welcome } from './welcome.tsx';

export function HomeScreen({ herBooks }: { herBooks: ReactNode }): ReactNode {
  return (
    <Loaded query={usePresence()} label="Opening the library…">
      {({ person, isUnlocked }) =>
        isUnlocked ? (
          <Column>
            <Title>Home</Title>
            <h1>
              Hello, <bdi>{person.name}</bdi>
            </h1>
            {herBooks}
            <ChosenBooks />
            <NewArrivals />
          </Column>
        ) : (
          <>
            <Title>Home</Title>
            <Welcome isKnown={person !== null} />
            <Column>
              <ChosenBooks />
              <NewArrivals />
            </Column>
          </>
        )
      }
    </Loaded>
  );
}

import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';

interface MoveButtonsProps {
  name: string;
  id: string;
  /** Of all that are in the same order. */
  ids: string[];
  /** Null is the end. */
  onMove: (before: string | null) => void;
}

export function MoveButtons({ name, id, ids, onMove }: MoveButtonsProps): ReactNode {
  const place = ids.indexOf(id);
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label={`Move ${name} up`}
        isDisabled={place === 0}
        onPress={() => {
          onMove(ids[place - 1] ?? null);
        }}
      />
      <IconButton
        icon={ArrowDown}
        label={`Move ${name} down`}
        isDisabled={place === ids.length - 1}
        onPress={() => {
          onMove(ids[place + 2] ?? null);
        }}
      />
    </>
  );
}

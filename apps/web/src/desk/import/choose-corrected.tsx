import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { Button } from '../../ui/button.tsx';
import { chosenIn } from '../books/file-drop.tsx';
import { chooseFiles } from './import-run.ts';

/** A browser does not let a page read a file again once it has changed, so she has to choose it anew. */
export function ChooseCorrected(): ReactNode {
  return (
    <FileTrigger
      allowsMultiple
      onSelect={(files) => {
        if (files?.length) void chooseFiles(chosenIn(files));
      }}
    >
      <Button icon={RotateCw}>Choose the corrected file</Button>
    </FileTrigger>
  );
}

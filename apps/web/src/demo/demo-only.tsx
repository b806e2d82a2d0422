import { Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { MessagePage } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';

export function DemoOnly({ children }: { children: ReactNode }): ReactNode {
  if (useLibraryInfo().data?.demo) return children;
  return (
    <MessagePage
      icon={Signpost}
      title="This library is not a demo"
      actions={<ButtonLink href="/">Go to the library</ButtonLink>}
    >
      To try one on your own machine, run <code>rainforest serve --demo</code>.
    </MessagePage>
  );
}

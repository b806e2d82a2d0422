import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export function CopyButton({ text }: { text: string }): ReactNode {
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  return (
    <Button
      icon={copy.isSuccess ? Check : Copy}
      onPress={() => {
        copy.mutate();
      }}
      onBlur={copy.reset}
    >
      <span aria-live="polite">
        {copy.isSuccess ? 'Copied' : copy.isError ? 'The browser refused to copy' : 'Copy'}
      </span>
    </Button>
  );
}

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

export function Redirect({ to }: { to: string }): null {
  const router = useRouter();
  useEffect(() => {
    router.replace(to);
  }, [router, to]);
  return null;
}

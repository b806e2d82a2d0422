// A secret that is shown once leaves the screen when she locks, and is back when she, and nobody else, unlocks.
import { useQuery } from '@tanstack/react-query';
import { keyring } from './keys/connection.ts';
import { MEMBER, queryClient } from './library/queries.ts';

interface Secrets {
  gift: { code: string; cameByLink: boolean };
  'api-key': { name: string; key: string };
}

const keyOf = (name: keyof Secrets): string[] => [MEMBER, 'secret', name];

/** Only for what is inside `MembersOnly`. */
export function useKeptSecret<Name extends keyof Secrets>(name: Name): Secrets[Name] | undefined {
  const query = useQuery({
    queryKey: keyOf(name),
    queryFn: async () => (await (await keyring()).secrets.read(name)) as Secrets[Name] | null,
  });
  return query.data ?? undefined;
}

/** Null forgets it. */
export async function keepSecret<Name extends keyof Secrets>(
  name: Name,
  secret: Secrets[Name] | null,
): Promise<void> {
  await (await keyring()).secrets.keep(name, secret);
  await queryClient.invalidateQueries({ queryKey: keyOf(name) });
}

import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';

export function NameLink({ name, to }: { name: string; to: (name: string) => string }): ReactNode {
  return (
    <Link href={to(name)} prefetch={false}>
      <bdi>{name}</bdi>
    </Link>
  );
}

export function NameLinks({ names, to }: { names: string[]; to: (name: string) => string }): ReactNode {
  return names.map((name, place) => (
    <Fragment key={place}>
      {place > 0 && ', '}
      <NameLink name={name} to={to} />
    </Fragment>
  ));
}

import type { Status } from '@rainforest/client';
import { formatAmount, priceOf } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Person, Renewal } from '../../session/device/database.ts';
import { announcePresence, notePerson } from '../../session/device/people.ts';
import { count } from '../../session/library/format.ts';
import { refresh } from '../../session/library/queries.ts';
import { PRESENCE } from '../../session/presence.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { needsRenewing } from '../standing.ts';

/** Agrees to the months that she has chosen, at today's price. */
export function RenewalChoice({
  status,
  person,
  months,
}: {
  status: Status;
  person: Person;
  months: number;
}): ReactNode {
  const choose = useMutation({
    mutationFn: (renewal: Renewal | undefined) => notePerson(person.profile, { renewal }),
    onSuccess: () => {
      announcePresence();
      return refresh(PRESENCE);
    },
  });
  if (status.paidThrough === 0) return null;
  const agreed = choose.isPending ? choose.variables : person.renewal;
  const terms = agreed ?? { months, maxPrice: priceOf(status.library, months) };
  const price = formatAmount(terms.maxPrice, status.library);
  const atOnce = !agreed && needsRenewing(status) ? ' That is now, so it pays at once.' : '';
  return (
    <>
      <Checkbox
        label="Renew by itself"
        description={`This device buys ${count(terms.months, 'month')}, for ${price} at most, when you open the library in your last ten days or later.${atOnce}`}
        isSelected={Boolean(agreed)}
        onChange={(isWanted) => {
          choose.mutate(isWanted ? terms : undefined);
        }}
      />
      <ErrorNotice error={choose.error} />
    </>
  );
}

import type { Policy } from '@rainforest/client';
import { parseAmount, plainAmount } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { CheckboxGroup } from '../../ui/checkbox-group.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { useStaffStatus } from '../desk.tsx';

type Subject = Exclude<keyof Policy, 'allowance' | 'stewardAllowance'>;

const SUBJECTS: { subject: Subject; label: string; description?: string }[] = [
  { subject: 'roles', label: 'Roles, and appointing the steward' },
  { subject: 'prices', label: 'Prices and plans' },
  { subject: 'months', label: 'Granting and moving months, also in invitations' },
  { subject: 'enclaves', label: 'Admitting an enclave' },
  {
    subject: 'money',
    label: 'Deposits and gift codes past an allowance, and the bank details',
    description: 'Roles must then need it too, since each new treasurer brings an allowance.',
  },
];

const EVERYTHING: Partial<Policy> = Object.fromEntries(SUBJECTS.map(({ subject }) => [subject, true]));

/** The fields of a policy, and a way to read those that she touched. With none to start from, everything is guarded. */
export function usePolicyFields(present?: Policy): { fields: ReactNode; read: () => Partial<Policy> } {
  const { library } = useStaffStatus();
  const [touched, setTouched] = useState<Partial<Policy>>({});
  const [allowance, setAllowance] = useState(present ? undefined : '');
  const [stewardAllowance, setStewardAllowance] = useState<string>();
  const guarded = { ...(present ?? EVERYTHING), ...touched };
  const isAllowanceAsked = guarded.money && (!present || library.decimals !== null);

  function set(subject: Subject, isGuarded: boolean): void {
    const next = { ...guarded, [subject]: isGuarded };
    const along = next.money && !next.roles ? { money: isGuarded, roles: isGuarded } : {};
    setTouched({ ...touched, [subject]: isGuarded, ...along });
  }

  const fields = (
    <>
      <CheckboxGroup label="What needs the committee">
        {SUBJECTS.map(({ subject, ...words }) => (
          <Checkbox
            key={subject}
            {...words}
            isSelected={guarded[subject] ?? false}
            onChange={(isGuarded) => {
              set(subject, isGuarded);
            }}
          />
        ))}
      </CheckboxGroup>
      {isAllowanceAsked && (
        <>
          <AmountField
            label="Monthly allowance"
            description="What each treasurer may issue alone in a calendar month. With 0, every deposit needs the committee."
            denomination={library}
            value={allowance ?? plainAmount(guarded.allowance ?? 0, library)}
            onChange={setAllowance}
          />
          <AmountField
            label="The steward’s allowance"
            description={`What it may record from cards in a calendar month. A payment past that waits for the committee.${present ? '' : ' Leave it empty for the default.'}`}
            denomination={library}
            isRequired={present !== undefined}
            value={stewardAllowance ?? (present ? plainAmount(present.stewardAllowance, library) : '')}
            onChange={setStewardAllowance}
          />
        </>
      )}
    </>
  );
  return {
    fields,
    read() {
      const policy = { ...touched };
      if (isAllowanceAsked && allowance !== undefined) policy.allowance = parseAmount(allowance, library);
      if (isAllowanceAsked && stewardAllowance)
        policy.stewardAllowance = parseAmount(stewardAllowance, library);
      return policy;
    },
  };
}

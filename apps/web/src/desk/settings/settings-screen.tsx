'use client';

import { parseAmount, plainAmount } from '@rainforest/client/billing/money';
import { hasCode } from '@rainforest/client/errors';
import type { Settings } from '@rainforest/client/types';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../../account/amount-field.tsx';
import { currencies } from '../../library/currencies.ts';
import { INFO, MEMBER, refresh } from '../../library/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { useStaffStatus } from '../desk.tsx';
import { ask, useHasRecordedMoney } from '../queries.ts';
import { type PlanDraft, PlansField } from './plans-field.tsx';
import { PricesDialog, type RefusedPrices } from './prices-dialog.tsx';
import { RetiredAlgorithms } from './retired-algorithms.tsx';

/** The settings as they are typed. */
type Draft = Omit<Settings, 'price' | 'plans'> & { price: string; plans: PlanDraft[] };

function draftOf(settings: Settings): Draft {
  const typed = (amount: number): string => plainAmount(amount, settings.currency);
  return {
    ...settings,
    price: typed(settings.price),
    plans: settings.plans.map(({ months, price }) => ({ months, price: typed(price) })),
  };
}

/** Only what she edited, so that another librarian's changes stay. A new currency gives every price a new meaning. */
function changesOf({ price, plans, ...others }: Partial<Draft>, draft: Draft): Partial<Settings> {
  const amount = (typed: string): number => parseAmount(typed, draft.currency);
  const changes: Partial<Settings> = others;
  if (price ?? others.currency) changes.price = amount(draft.price);
  if (plans ?? others.currency)
    changes.plans = draft.plans.map((plan) => ({ ...plan, price: amount(plan.price) }));
  return changes;
}

/** Saves all that she may change alone, and returns the prices if they need the committee. */
async function saveAlone(changes: Partial<Settings>): Promise<RefusedPrices | null> {
  try {
    await ask((desk) => desk.updateSettings(changes));
    return null;
  } catch (error) {
    if (!hasCode(error, 'NEEDS_APPROVAL')) throw error;
    const { currency, price, plans, ...others } = changes;
    const savedOthers = Object.keys(others).length > 0;
    if (savedOthers) await ask((desk) => desk.updateSettings(others));
    return { prices: { currency, price, plans }, reason: error.message, savedOthers };
  }
}

const pricesIn = (edits: Partial<Draft>): Partial<Draft> =>
  Object.fromEntries(Object.entries(edits).filter(([name]) => ['currency', 'price', 'plans'].includes(name)));

export function SettingsScreen(): ReactNode {
  return (
    <>
      <SettingsForm />
      <RetiredAlgorithms />
    </>
  );
}

function SettingsForm(): ReactNode {
  const { library } = useStaffStatus();
  const isCurrencyFixed = useHasRecordedMoney().data;
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft = { ...draftOf(library), ...edits };
  const save = useMutation({
    mutationFn: () => saveAlone(changesOf(edits, draft)),
    async onSuccess(refused) {
      await refresh(MEMBER, INFO);
      // What she typed while it was saving is still to be saved.
      setEdits((now) => (now !== edits ? now : refused ? pricesIn(edits) : {}));
    },
  });
  const isEdited = Object.keys(edits).length > 0;
  useLeaveWarning(isEdited);

  function bind<Name extends keyof Draft>(
    name: Name,
  ): { value: Draft[Name]; onChange: (value: Draft[Name]) => void } {
    return {
      value: draft[name],
      onChange(value) {
        setEdits({ ...edits, [name]: value });
      },
    };
  }

  return (
    <>
      <Form action={save} submit="Save the settings" submitting="Saving…">
        <Card title="The library">
          <TextField label="Library name" autoComplete="off" isRequired {...bind('name')} />
          <Checkbox
            label="By invitation only"
            description="A newcomer needs an invitation, which you make under Members. Otherwise anyone can join."
            isSelected={draft.invitationOnly}
            onChange={bind('invitationOnly').onChange}
          />
        </Card>
        <Card
          title="Prices"
          intro="A new price holds from the next payment. Months that are paid for stay paid."
        >
          <Pair>
            <AmountField label="Price of a month" currency={draft.currency} {...bind('price')} />
            {isCurrencyFixed && draft.currency === library.currency ? (
              <TextField
                label="Currency"
                description="It is fixed, since money has been recorded in it."
                isReadOnly
                value={currencies()[draft.currency]}
              />
            ) : (
              <Select label="Currency" options={currencies()} {...bind('currency')} />
            )}
          </Pair>
          <PlansField currency={draft.currency} {...bind('plans')} />
        </Card>
        <Card
          title="Paying in"
          intro="Readers pay you outside Rainforest, and a treasurer records it as a deposit."
        >
          <TextField
            label="How to pay"
            description="Such as your opening hours or bank details. It is public, and readers see it beside their account number when their balance is short."
            rows={4}
            {...bind('howToPay')}
          />
        </Card>
        {save.isSuccess && !isEdited && <Notice tone="success">The settings are saved.</Notice>}
      </Form>
      {save.data && (
        <PricesDialog
          {...save.data}
          onCancel={save.reset}
          onAsked={() => {
            save.reset();
            setEdits({});
          }}
        />
      )}
    </>
  );
}

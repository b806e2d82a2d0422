'use client';

import type { Facts, SettingsChanges } from '@rainforest/client';
import { priceOf } from '@rainforest/client/keyless';
import { hasCode, RainforestError } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { keyring } from '../../session/keys/connection.ts';
import { currencies } from '../../session/library/currencies.ts';
import { formatList } from '../../session/library/format.ts';
import { INFO, MEMBER, refresh } from '../../session/library/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useDraft } from '../drafts.tsx';
import { ask, useHasRecordedMoney } from '../queries.ts';
import { changesOf, denominationIn, type Draft, draftOf, pricesIn, rebased, type Work } from './draft.ts';
import { PlansField } from './plans-field.tsx';
import { PricesDialog, type RefusedPrices } from './prices-dialog.tsx';
import { RetiredAlgorithms } from './retired-algorithms.tsx';

const FORM = { href: '/desk/settings/', label: 'Your changes to the settings' };

/** Saves all that she may change alone, and returns the prices if they need the committee. */
async function saveAlone(changes: SettingsChanges): Promise<RefusedPrices | null> {
  try {
    await ask((desk) => desk.updateSettings(changes));
    return null;
  } catch (error) {
    if (hasCode(error, 'CONFLICT')) {
      const advice = 'Nothing was saved. Save again to use your value, or reload the page to see theirs.';
      throw new RainforestError(error.code, `${error.message} ${advice}`);
    }
    if (!hasCode(error, 'NEEDS_APPROVAL')) throw error;
    const { currency, price, plans, from, ...others } = changes;
    const savedOthers = Object.keys(others).length > 0;
    if (savedOthers) await ask((desk) => desk.updateSettings({ ...others, from }));
    return { prices: { currency, price, plans, from }, reason: error.message, savedOthers };
  }
}

async function presentSettings(): Promise<Facts> {
  await refresh(MEMBER, INFO);
  return (await (await keyring()).status()).library;
}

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
  const [work, changeWork] = useDraft<Work | undefined>(FORM, undefined);
  const { from, edits } = work ?? { from: library, edits: {} };
  const draft = { ...draftOf(from), ...edits };
  const denomination = denominationIn(from, draft.currency);
  const save = useMutation({
    mutationFn: () => saveAlone(changesOf({ from, edits })),
    async onSuccess(refused) {
      const saved = await presentSettings();
      changeWork((now) => {
        // What she typed while it was saving is still to be saved.
        if (now && now !== work) return rebased(now, saved);
        return refused ? rebased({ from, edits: pricesIn(edits) }, saved) : undefined;
      });
    },
    async onError(error) {
      if (!hasCode(error, 'CONFLICT')) return;
      const present = await presentSettings();
      changeWork((now) => now && rebased(now, present));
    },
  });
  const isEdited = work !== undefined;
  const dearPlans = library.plans
    .filter(({ months, price }) => price > priceOf(library, months))
    .map(({ months }) => String(months));

  function bind<Name extends keyof Draft>(
    name: Name,
  ): { value: Draft[Name]; onChange: (value: Draft[Name]) => void } {
    return {
      value: draft[name],
      onChange(value) {
        changeWork(() => ({ from, edits: { ...edits, [name]: value } }));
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
          {from.decimals === null ? (
            <p>They can be changed once the question above is answered.</p>
          ) : (
            <>
              <Pair>
                <AmountField label="Price of a month" denomination={denomination} {...bind('price')} />
                {isCurrencyFixed && draft.currency === library.currency ? (
                  <TextField
                    label="Currency"
                    description="It is fixed, since money has been recorded in it."
                    isReadOnly
                    value={currencies(from.currency)[draft.currency]}
                  />
                ) : (
                  <Select label="Currency" options={currencies(from.currency)} {...bind('currency')} />
                )}
              </Pair>
              <PlansField denomination={denomination} monthPrice={draft.price} {...bind('plans')} />
              {dearPlans.length > 0 && (
                <Notice tone="warning">
                  Readers pay the price of single months in place of the plan for {formatList(dearPlans)}{' '}
                  months, which is dearer. Lower its price, or remove it.
                </Notice>
              )}
            </>
          )}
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
            changeWork(() => undefined);
          }}
        />
      )}
    </>
  );
}

'use client';

import type { Facts } from '@rainforest/client';
import { priceOf } from '@rainforest/client/keyless';
import { hasCode } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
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
import { useHasRecordedMoney } from '../queries.ts';
import {
  type Bound,
  changesOf,
  denominationIn,
  type Draft,
  draftOf,
  editsWhere,
  rebased,
  type Work,
} from './draft.ts';
import { PayingInCard, ReceiptsCard } from './payment-cards.tsx';
import { PlansField } from './plans-field.tsx';
import { RefusalDialog } from './refusal-dialog.tsx';
import { RetiredAlgorithms } from './retired-algorithms.tsx';
import { type Refusal, saveAlone } from './saving.ts';

const FORM = { href: '/desk/settings/', label: 'Your changes to the settings' };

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
  const [[refusal, ...laterRefusals], setRefusals] = useState<Refusal[]>([]);
  const nextRefusal = (): void => {
    setRefusals(laterRefusals);
  };
  const save = useMutation({
    mutationFn: () => saveAlone(changesOf({ from, edits })),
    async onSuccess(refused) {
      const saved = await presentSettings();
      const unsaved = editsWhere(edits, (field) => refused.some(({ fields }) => fields.includes(field)));
      setRefusals(refused);
      changeWork((now) => {
        // What she typed while it was saving is still to be saved.
        if (now && now !== work) return rebased(now, saved);
        return refused.length > 0 ? rebased({ from, edits: unsaved }, saved) : undefined;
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

  function bind<Name extends keyof Draft>(name: Name): Bound<Draft[Name]> {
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
          <Checkbox
            label="Hide the download button"
            description="Readers are then not offered a book’s file on the page. It protects nothing: whoever can read a book can copy it."
            isSelected={draft.hideDownload}
            onChange={bind('hideDownload').onChange}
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
        <PayingInCard bind={bind} />
        <ReceiptsCard bind={bind} />
        {save.isSuccess && !isEdited && <Notice tone="success">The settings are saved.</Notice>}
      </Form>
      {refusal && (
        <RefusalDialog
          key={refusal.wish.kind}
          {...refusal}
          onCancel={nextRefusal}
          onAsked={() => {
            nextRefusal();
            save.reset();
            changeWork((now) => {
              const left = editsWhere(now?.edits ?? {}, (field) => !refusal.fields.includes(field));
              return now && Object.keys(left).length > 0 ? { ...now, edits: left } : undefined;
            });
          }}
        />
      )}
    </>
  );
}

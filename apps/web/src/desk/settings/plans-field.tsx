import type { Denomination } from '@rainforest/client';
import { formatAmount, MAX_MONTHS, parseAmount } from '@rainforest/client/keyless';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import styles from './plans-field.module.css';

export interface PlanDraft {
  months: number;
  price: string;
}

interface PlansFieldProps {
  denomination: Denomination;
  /** Of one month, as it is typed. */
  monthPrice: string;
  value: PlanDraft[];
  onChange: (plans: PlanDraft[]) => void;
}

const USUAL_MONTHS = [12, 6, 3];

export function PlansField({ denomination, monthPrice, value: plans, onChange }: PlansFieldProps): ReactNode {
  const unplanned =
    USUAL_MONTHS.find((months) => plans.every((plan) => plan.months !== months)) ?? MAX_MONTHS;

  function dearness(months: number, price: number): string | null {
    let single;
    try {
      single = months * parseAmount(monthPrice, denomination);
    } catch {
      // The month's own field says what is wrong with it.
      return null;
    }
    if (price <= single) return null;
    return `That is more than ${months} single months, which cost ${formatAmount(single, denomination)}.`;
  }

  return (
    <>
      {plans.map((plan, index) => (
        <div key={index} role="group" aria-label={`Plan ${index + 1}`} className={styles.plan}>
          <Stepper
            label="Months"
            min={2}
            max={MAX_MONTHS}
            value={plan.months}
            onChange={(months) => {
              onChange(plans.with(index, { ...plan, months }));
            }}
          />
          <AmountField
            label="Price of the plan"
            denomination={denomination}
            check={(price) => dearness(plan.months, price)}
            value={plan.price}
            onChange={(price) => {
              onChange(plans.with(index, { ...plan, price }));
            }}
          />
          <IconButton
            icon={Trash2}
            label="Remove the plan"
            className={styles.remove}
            onPress={() => {
              onChange(plans.toSpliced(index, 1));
            }}
          />
        </div>
      ))}
      <Row>
        <Button
          icon={Plus}
          onPress={() => {
            onChange([...plans, { months: unplanned, price: '' }]);
          }}
        >
          Add a plan
        </Button>
        <Hint>One price for several months, such as a year for the price of ten.</Hint>
      </Row>
    </>
  );
}

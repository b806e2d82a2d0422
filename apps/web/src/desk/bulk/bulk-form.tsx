import { type DetailName, DETAILS } from '@rainforest/protocol/book';
import { useMutation } from '@tanstack/react-query';
import { Book } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { formatPublished } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Hint, Pair } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { OutcomeList, Outcome } from '../books/outcome-list.tsx';
import { useDraft } from '../drafts.tsx';
import { runPlan } from './bulk-run.ts';
import { ACTIONS, detailsFor, inOrder, ORDERS, planOf, type Typed } from './plan.ts';
import { BULK_LINK, type Selected } from './selection.ts';

const FORM = { href: BULK_LINK, label: 'An edit of the selected books' };
const BLANK: Typed = { action: 'add', detail: 'subjects', text: '', first: '1', order: 'selection' };

export function BulkForm({ selected }: { selected: ReadonlyMap<string, Selected> }): ReactNode {
  const [typed, changeTyped] = useDraft(FORM, BLANK);
  const { action, text, first } = typed;
  const details = detailsFor(action);
  const detail = details.includes(typed.detail) ? typed.detail : (details[0] as DetailName);
  const order = action === 'series' ? typed.order : 'selection';
  const books = useMemo(() => inOrder([...selected.values()], order), [selected, order]);
  const review = useMutation({ mutationFn: () => Promise.resolve(planOf({ ...typed, detail }, books)) });
  const plan = review.data;

  const setter =
    (name: keyof Typed) =>
    (value: string): void => {
      changeTyped((now) => ({ ...now, [name]: value }));
    };

  return (
    <>
      <Form action={review} submit="Review the change" submitting="Review the change">
        <Pair>
          <Select label="Change" options={ACTIONS} value={action} onChange={setter('action')} />
          {action === 'series' ? (
            <Select label="Order" options={ORDERS} value={order} onChange={setter('order')} />
          ) : (
            <Select
              label="Detail"
              options={Object.fromEntries(details.map((name) => [name, DETAILS[name].label]))}
              value={detail}
              onChange={setter('detail')}
            />
          )}
        </Pair>
        {action !== 'clear' && (
          <Pair>
            <TextField
              label={DETAILS[detail].label}
              description={DETAILS[detail].hint}
              rows={detail === 'description' ? 5 : undefined}
              isRequired
              value={text}
              onChange={setter('text')}
            />
            {action === 'series' && (
              <TextField
                label="First number"
                inputMode="decimal"
                isRequired
                value={first}
                onChange={setter('first')}
              />
            )}
          </Pair>
        )}
        <OutcomeList label="Selected books" items={books}>
          {({ id, title, published }) => (
            <Outcome key={id} icon={<Book aria-hidden />} name={title}>
              {published ? formatPublished(published) : 'No date'}
            </Outcome>
          )}
        </OutcomeList>
      </Form>
      {plan && (
        <Dialog
          title="Is this right?"
          onClose={review.reset}
          actions={
            <>
              <Button onPress={review.reset}>Go back</Button>
              <Button
                variant="primary"
                onPress={() => {
                  review.reset();
                  void runPlan(plan);
                }}
              >
                Make the change
              </Button>
            </>
          }
        >
          <p>{plan.summary}</p>
          <Hint>
            Their other details stay as they are. What is replaced or cleared cannot be brought back.
          </Hint>
        </Dialog>
      )}
    </>
  );
}

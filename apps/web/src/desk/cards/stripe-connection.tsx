import type { StewardReport } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate, formatTime } from '../../session/library/format.ts';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { FactList, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask } from '../queries.ts';
import { StewardTrouble } from '../steward/notices.tsx';
import { useStewardReport } from '../steward/queries.ts';

export function StripeConnection(): ReactNode {
  return (
    <Loaded query={useStewardReport()} label="Asking the steward…">
      {({ stripe }) => (
        <>
          <StewardTrouble />
          {stripe ? <Connected {...stripe} /> : <ConnectForm />}
        </>
      )}
    </Loaded>
  );
}

/** The key is no draft: it leaves the page's memory with the form. */
function ConnectForm({ onDone }: { onDone?: () => void }): ReactNode {
  const [key, setKey] = useState('');
  const [webhookSecret, setWebhookSecret] = useState('');
  const [testMode, setTestMode] = useState(false);
  const connect = useMutation({
    mutationFn: () =>
      ask(({ cards }) =>
        cards.connect({ key: key.trim(), webhookSecret: webhookSecret.trim() || undefined, testMode }),
      ),
    async onSuccess() {
      await refresh(MEMBER);
      onDone?.();
    },
  });
  return (
    <Form action={connect} submit="Connect Stripe" submitting="Checking the key…">
      <TextField
        label="Secret key"
        description="Copy it from the API keys in your Stripe account. It starts with sk_ or rk_, and only the steward receives it."
        isCode
        isRequired
        value={key}
        onChange={setKey}
      />
      <TextField
        label="Webhook signing secret (optional)"
        description="Leave it empty unless whoever runs the server has set up a webhook. The steward asks Stripe by itself."
        isCode
        value={webhookSecret}
        onChange={setWebhookSecret}
      />
      <Checkbox
        label="This is a test key"
        description="Anyone can then pay with Stripe’s test cards, and gets real months for no money."
        isSelected={testMode}
        onChange={setTestMode}
      />
    </Form>
  );
}

function Connected({
  testMode,
  keyEnding,
  webhook,
  connectedAt,
  askedAt,
}: NonNullable<StewardReport['stripe']>): ReactNode {
  return (
    <>
      {testMode ? (
        <Notice tone="warning" title="Stripe is connected in test mode">
          No money moves, but test payments buy real months. Replace the key before readers come.
        </Notice>
      ) : (
        <Notice tone="success" title="Stripe is connected">
          Readers can pay by card on their account page.
        </Notice>
      )}
      <FactList
        facts={{
          Key: `Ends in ${keyEnding}`,
          Connected: formatDate(connectedAt),
          Webhook: webhook ? 'Set up' : 'None',
          'Last asked': askedAt ? `${formatDate(askedAt)}, ${formatTime(askedAt)}` : 'Not yet',
        }}
      />
      <Row>
        <DialogButton label="Replace the key">
          {(close) => (
            <Dialog title="Replace the key" onClose={close}>
              <ConnectForm onDone={close} />
            </Dialog>
          )}
        </DialogButton>
        <DialogButton label="Disconnect Stripe">
          {(close) => <DisconnectDialog onClose={close} />}
        </DialogButton>
      </Row>
    </>
  );
}

function DisconnectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [cancelSubscriptions, setCancelSubscriptions] = useState(false);
  return (
    <ActionDialog
      title="Disconnect Stripe?"
      confirm="Disconnect it"
      isDangerous
      act={() => ask(({ cards }) => cards.disconnect({ cancelSubscriptions }))}
      onDone={onClose}
      onCancel={onClose}
    >
      <p>The steward forgets the key, and readers can no longer pay by card. Paid months stay paid.</p>
      <Checkbox
        label="Cancel every monthly payment"
        description="Needed while any reader pays monthly, since Stripe would go on charging them."
        isSelected={cancelSubscriptions}
        onChange={setCancelSubscriptions}
      />
    </ActionDialog>
  );
}

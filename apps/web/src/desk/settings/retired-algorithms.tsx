import { ACCOUNT_ALGORITHMS } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { count, formatList } from '../../session/library/format.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { CheckboxGroup, ticked } from '../../ui/checkbox-group.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask, useMembers } from '../queries.ts';

export function RetiredAlgorithms(): ReactNode {
  const retired = useStaffStatus().retiredAlgorithms;
  return (
    <Card
      title="Signature algorithms"
      intro="Each member chooses what their account signs with. Retire an algorithm if it is no longer trusted."
    >
      <p>{retired.length > 0 ? `Retired: ${formatList(retired)}.` : 'No algorithm is retired.'}</p>
      <UnlessDemo deed="retire algorithms">
        <Row>
          <DialogButton label="Retire algorithms">{(close) => <RetireDialog onClose={close} />}</DialogButton>
        </Row>
      </UnlessDemo>
    </Card>
  );
}

function RetireDialog({ onClose }: { onClose: () => void }): ReactNode {
  const status = useStaffStatus();
  const members = useMembers();
  const [from] = useState(status.retiredAlgorithms);
  const [retired, setRetired] = useState(from);
  const usersOf = (names: string[]): number =>
    members.data?.filter(({ algorithm, closed }) => !closed && names.includes(algorithm)).length ?? 0;
  return (
    <GuardedDialog
      title="Retire algorithms"
      confirm="Save the list"
      act={() => ask((desk) => desk.retireAlgorithms(retired, from))}
      wish={{ kind: 'algorithms', retired, from }}
      onDone={onClose}
      onCancel={onClose}
    >
      <Loaded query={members} label="Counting the accounts…">
        {() => (
          <CheckboxGroup label="Tick those to retire">
            {ACCOUNT_ALGORITHMS.map(({ name }) => (
              <Checkbox
                key={name}
                label={`${name}: ${count(usersOf([name]), 'account')}`}
                description={name === status.algorithm ? 'Move your own account from it first.' : undefined}
                isSelected={retired.includes(name)}
                onChange={(isSelected) => {
                  setRetired(ticked(retired, name, isSelected));
                }}
              />
            ))}
          </CheckboxGroup>
        )}
      </Loaded>
      {usersOf(retired) > 0 && (
        <Notice tone="warning">
          {count(usersOf(retired), 'account')} must move to another algorithm before doing anything else. The
          page shows them how, and they lose nothing.
        </Notice>
      )}
    </GuardedDialog>
  );
}

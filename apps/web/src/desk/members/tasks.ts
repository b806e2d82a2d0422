import type { Member, Status } from '@rainforest/client';
import {
  ArrowRightLeft,
  CalendarPlus,
  CirclePause,
  CirclePlay,
  Hash,
  KeyRound,
  type LucideIcon,
  Undo2,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { isStaff } from '../../session/presence.ts';
import { GrantDialog, MoveDialog } from './month-dialogs.tsx';
import { NumberDialog } from './number-dialog.tsx';
import { OfferRefundDialog, WithdrawRefundDialog } from './refund-dialogs.tsx';
import { ReinstateDialog, RolesDialog, SuspendDialog } from './standing-dialogs.tsx';
import type { TaskProps } from './task.ts';

export interface Task {
  label: string;
  icon: LucideIcon;
  dialog: ComponentType<TaskProps>;
}

/** What the person at the desk can do for a member as things stand. */
export function tasksFor(member: Member, { roles, month }: Status, isDemo: boolean): Task[] {
  if (member.closed) return [];
  const [librarian, treasurer] = [roles.includes('librarian'), roles.includes('treasurer')];
  const altersStanding = librarian && !isDemo;
  const { paidThrough, refund, suspended } = member;
  return [
    { label: 'Grant free months', icon: CalendarPlus, dialog: GrantDialog, applies: librarian },
    {
      label: 'Move months',
      icon: ArrowRightLeft,
      dialog: MoveDialog,
      applies: altersStanding && paidThrough >= month,
    },
    { label: 'Offer a refund', icon: Undo2, dialog: OfferRefundDialog, applies: treasurer && !refund },
    { label: 'Withdraw the refund', icon: Undo2, dialog: WithdrawRefundDialog, applies: treasurer && refund },
    { label: 'Set the member number', icon: Hash, dialog: NumberDialog, applies: librarian },
    { label: 'Change roles', icon: KeyRound, dialog: RolesDialog, applies: altersStanding && !suspended },
    {
      label: 'Suspend',
      icon: CirclePause,
      dialog: SuspendDialog,
      applies: altersStanding && !suspended && !isStaff(member),
    },
    { label: 'Reinstate', icon: CirclePlay, dialog: ReinstateDialog, applies: altersStanding && suspended },
  ].filter(({ applies }) => applies);
}

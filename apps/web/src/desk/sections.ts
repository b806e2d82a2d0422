import type { Role } from '@rainforest/client';
import {
  ChartColumn,
  HandCoins,
  LibraryBig,
  type LucideIcon,
  ScrollText,
  Settings,
  Signature,
  UsersRound,
} from 'lucide-react';

interface Screen {
  href: string;
  label: string;
  /** One with no role is for all the staff. */
  role?: Role;
}

export interface Section {
  label: string;
  icon: LucideIcon;
  /** The menu leads to the first. */
  screens: [Screen, ...Screen[]];
}

export const COMMITTEE = '/desk/committee/';

/** Seven fit one row on a phone. */
export const SECTIONS: Section[] = [
  { label: 'Dashboard', icon: ChartColumn, screens: [{ href: '/desk/', label: 'Dashboard' }] },
  {
    label: 'Books',
    icon: LibraryBig,
    screens: [
      { href: '/desk/books/', label: 'Titles', role: 'librarian' },
      { href: '/desk/import/', label: 'Import', role: 'librarian' },
      { href: '/desk/lists/', label: 'Lists', role: 'librarian' },
    ],
  },
  {
    label: 'Members',
    icon: UsersRound,
    screens: [
      { href: '/desk/members/', label: 'Directory' },
      { href: '/desk/invitations/', label: 'Invitations', role: 'librarian' },
    ],
  },
  {
    label: 'Money',
    icon: HandCoins,
    screens: [
      { href: '/desk/deposits/', label: 'Deposits', role: 'treasurer' },
      { href: '/desk/statements/', label: 'Statements', role: 'treasurer' },
      { href: '/desk/cards/', label: 'Cards', role: 'treasurer' },
      { href: '/desk/gifts/', label: 'Gift codes', role: 'treasurer' },
      { href: '/desk/reports/', label: 'Reports', role: 'treasurer' },
    ],
  },
  { label: 'Committee', icon: Signature, screens: [{ href: COMMITTEE, label: 'Committee' }] },
  {
    label: 'Settings',
    icon: Settings,
    screens: [
      { href: '/desk/settings/', label: 'General', role: 'librarian' },
      { href: '/desk/steward/', label: 'Steward', role: 'librarian' },
      { href: '/desk/rotation/', label: 'Rotation', role: 'librarian' },
      { href: '/desk/api-keys/', label: 'API keys', role: 'librarian' },
    ],
  },
  { label: 'Log', icon: ScrollText, screens: [{ href: '/desk/log/', label: 'Log' }] },
];

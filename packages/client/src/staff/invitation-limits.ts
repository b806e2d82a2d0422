import { Max } from '@rainforest/protocol/limits';

export const MAX_INVITATIONS_FILE_SIZE = 8 * 2 ** 20;
export const MAX_INVITEE_ROWS = 20_000;
export const MAX_INVITEES_PER_PROPOSAL: number = Max.INVITATIONS_PER_PROPOSAL;

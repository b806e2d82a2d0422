// What a screen needs before anyone has unlocked. Nothing here loads any cryptography.
export { ACCOUNT_ALGORITHMS, algorithmName, algorithmNumber } from './accounts/algorithms.ts';
export { invitationLink } from './accounts/invitation-link.ts';
export { type Ending, ENDINGS_IN_WORDS } from './actions/lost-answer.ts';
export { checkPositiveAmount, formatAmount, parseAmount, plainAmount } from './billing/money.ts';
export { MAX_MONTHS, priceOf, purchaseFor, subscriptionEnd } from './billing/months.ts';
export { readingsOf } from './billing/readings.ts';
export { policyInWords } from './committee/amendment-words.ts';
export { MAX_SIGNED_FILE_SIZE } from './committee/limits.ts';
export { Library } from './library.ts';
export { unlessSilent } from './patience.ts';
export { memoryStore } from './profile-store.ts';
export { Server } from './server.ts';
export { MAX_INVITATIONS_FILE_SIZE, MAX_INVITEES_PER_PROPOSAL } from './staff/invitation-limits.ts';
export { type MemberGroup, type MemberQuery, memberSearch } from './staff/member-search.ts';
export { invitationsCsv } from './staff/spreadsheets.ts';

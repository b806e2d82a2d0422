export { Profile, type Founding, type NewAccount, type Registration } from './accounts/profile.ts';
export { formatAmount, parseAmount } from './billing/money.ts';
export { MAX_MONTHS, priceOf, subscriptionEnd } from './billing/months.ts';
export type { ByteSource } from './bytes.ts';
export { RainforestError, type ErrorCode } from './errors.ts';
export { Library } from './library.ts';
export type { Session } from './session.ts';
export type * from './types.ts';

export { ACCOUNT_ALGORITHMS, algorithmName, algorithmNumber } from './accounts/algorithms.ts';
export { memoryStore } from './accounts/memory-store.ts';
export { type Ending, ENDINGS_IN_WORDS } from './actions/lost-answer.ts';
export { checkPositiveAmount, formatAmount, parseAmount, plainAmount } from './billing/money.ts';
export { MAX_MONTHS, priceOf, subscriptionEnd } from './billing/months.ts';
export { readingsOf } from './billing/readings.ts';
export { Library } from './library.ts';
export { unlessSilent } from './patience.ts';
export { Server } from './server.ts';

// The steward's own side of the ledger, for the program that plays that part.
export type { ConfirmedPayment, IncidentReport, PaymentOutcome } from './payments.ts';
export { openSteward, type Payee, type Steward } from './steward.ts';

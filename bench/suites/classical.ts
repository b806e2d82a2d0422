// The ledger's suite with both networks classical, where the baseline is not slowed by ML-DSA.
import type { Figure } from '../support/figures.ts';
import { measure as measureLedger } from './ledger.ts';

export const measure = (): Promise<Figure[]> => measureLedger('classical');

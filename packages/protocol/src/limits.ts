// The limits of proto/rainforest/limits, as plain numbers.
export { Max } from './gen/limits.ts';

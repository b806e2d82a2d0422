// The limits of proto/rainforest/limits, as plain numbers.
export { Max } from './gen/rainforest/limits/v1/limits_pb.ts';

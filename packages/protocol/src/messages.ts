// The messages and services of proto/rainforest/library.
export * from './gen/rainforest/library/v1/accounts_pb.ts';
export * from './gen/rainforest/library/v1/archive_pb.ts';
export * from './gen/rainforest/library/v1/billing_pb.ts';
export * from './gen/rainforest/library/v1/books_pb.ts';
export * from './gen/rainforest/library/v1/committee_pb.ts';
export * from './gen/rainforest/library/v1/device_catalogue_pb.ts';
export * from './gen/rainforest/library/v1/free_writes_pb.ts';
export * from './gen/rainforest/library/v1/lists_pb.ts';
export * from './gen/rainforest/library/v1/members_pb.ts';
export * from './gen/rainforest/library/v1/names_pb.ts';
export * from './gen/rainforest/library/v1/retries_pb.ts';
export * from './gen/rainforest/library/v1/rotation_pb.ts';
export * from './gen/rainforest/library/v1/service_pb.ts';
export * from './gen/rainforest/library/v1/services_pb.ts';
export * from './gen/rainforest/library/v1/state_pb.ts';
export * from './gen/rainforest/library/v1/treasury_pb.ts';
export * from './gen/rainforest/library/v1/treasury_keys_pb.ts';
export { formatOf } from './format-of.ts';

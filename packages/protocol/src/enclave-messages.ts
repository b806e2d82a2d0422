// The messages of proto/rainforest/enclave: the channel, batches and the registry.
export * from './gen/rainforest/enclave/v1/batch_pb.ts';
export * from './gen/rainforest/enclave/v1/channel_pb.ts';
export * from './gen/rainforest/enclave/v1/registry_pb.ts';

import { fuzz } from '@rainforest/protocol/testing';
import { newNetworkFile, parseNetworkFile } from '../src/network-file.ts';

const partner = {
  name: 'south',
  address: { host: '::1', port: 4700 },
  authority: '-----BEGIN CERTIFICATE-----',
};
const network = { ...newNetworkFile(), organisations: [{ name: 'org1' }, partner] };
// Invitations, applications, manifests and connections go through the same parser.
fuzz('network files', [JSON.stringify(network)], (text) => parseNetworkFile(text, 'network.json'), 1000);

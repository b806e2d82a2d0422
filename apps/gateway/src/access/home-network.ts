import { BlockList, isIP, isIPv6, type IPVersion } from 'node:net';
import { networkInterfaces } from 'node:os';
import { RainforestError } from '@rainforest/protocol/errors';

const versionOf = (address: string): IPVersion => (isIPv6(address) ? 'ipv6' : 'ipv4');

function within(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [network = '', bits] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(network, Number(bits), versionOf(network));
  return (address) => isIP(address) !== 0 && list.check(address, versionOf(address));
}

const HOMES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];
const isOfHome = within(...HOMES);

/** The internet routes none of these. Personal VPNs use 100.64.0.0/10. */
export const isNearby = within(
  ...HOMES,
  '100.64.0.0/10',
  '169.254.0.0/16',
  '127.0.0.0/8',
  'fc00::/7',
  '::1/128',
);

/** The address that she named, or else the only one that this machine has on a home network. */
export function homeAddress(named: string | undefined, interfaces = networkInterfaces()): string {
  if (named !== undefined && isNearby(named)) return named;
  const own = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.filter(({ address }) => isOfHome(address)).map(({ address }) => ({ name, address })),
  );
  const [only, other] = own;
  if (named === undefined && only && !other) return only.address;
  const choice = only
    ? `Give --home-network one of this machine’s addresses: ${own.map(({ name, address }) => `${address} (${name})`).join(', ')}.`
    : 'This machine is on no home network.';
  const cause = named === undefined ? '' : `"${named}" is not an address on a private network. `;
  throw new RainforestError('BAD_INPUT', cause + choice);
}

// The five steps of Das et al., "PQFabric", section 6.2. docs/specifications/hybrid.md describes them.
import type { CertificateKind, Trust } from '../certificates.ts';
import type { Identity } from '../layout.ts';

/** What a step changes, one at a time: an identity, or the organisation's entry in the channel's configuration. */
export type Part = Identity | 'channel';

/** How an organisation stands after a step. */
export interface State {
  trust: Trust;
  /** The certificates of the peer and the orderer. */
  nodes: CertificateKind;
  clients: CertificateKind;
}

export interface Step extends State {
  title: string;
  /** In an order in which every part is trusted at every moment. A step is undone in the opposite one. */
  parts: Part[];
}

const CLASSICAL: State = { trust: 'classical', nodes: 'classical', clients: 'classical' };
const NODES = ['orderer', 'peer'] as const;
const CLIENTS = ['enclave', 'admin', 'api'] as const;

export const STEPS: readonly Step[] = [
  { title: 'the nodes run a build that knows ML-DSA', ...CLASSICAL, parts: [] },
  {
    title: 'a hybrid authority issues every certificate again',
    trust: 'mixed',
    nodes: 'certified',
    clients: 'certified',
    parts: ['channel', ...NODES, ...CLIENTS],
  },
  {
    title: 'every certificate needs the authority’s ML-DSA signature',
    trust: 'certified',
    nodes: 'certified',
    clients: 'certified',
    parts: ['channel', ...NODES, ...CLIENTS],
  },
  {
    title: 'the orderer and the peer sign with ML-DSA too',
    trust: 'certified',
    nodes: 'hybrid',
    clients: 'certified',
    parts: [...NODES],
  },
  {
    title: 'so do the clients, and classical signatures are refused',
    trust: 'hybrid',
    nodes: 'hybrid',
    clients: 'hybrid',
    parts: [...CLIENTS, 'channel', ...NODES],
  },
];

/** From this step on, every member must be able to verify ML-DSA. */
export const FIRST_SIGNING_STEP = 4;

export const stateAfter = (step: number): State => STEPS[step - 1] ?? CLASSICAL;

/** The members that have not reached step 3. While there is one, nobody takes ML-DSA keys. */
export function laggards(trusts: Record<string, Trust>): string[] {
  return Object.keys(trusts).filter((name) => trusts[name] === 'classical' || trusts[name] === 'mixed');
}

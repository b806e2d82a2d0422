export { startNetwork, type Network, type NetworkOptions } from './network.ts';

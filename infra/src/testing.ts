// The parts that tests and benchmarks put together themselves. The product may not import this.
export { Administrator } from './administrator.ts';
export { decrypt } from './backup/encryption.ts';
export { ensureChannel } from './channel.ts';
export { claimFolder } from './data-folder.ts';
export { Layout, LOOPBACK } from './layout.ts';
export { FOLDER_FORMAT, newNetworkFile, ownName } from './network-file.ts';
export { configureNodes, startNodes } from './nodes.ts';
export { Supervisor } from './supervisor.ts';

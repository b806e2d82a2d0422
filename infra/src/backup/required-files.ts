// The files under channel/ that a library cannot do without. An identity's ML-DSA key is left to `checkIdentities`.
import { existsSync } from 'node:fs';
import type { Trust } from '../certificates.ts';
import { CHAINCODES, type Folder, TLS_NAMES } from '../layout.ts';
import { stateAfter } from '../migration/steps.ts';
import { FOUNDER, LAST_STEP, type NetworkFile, ownName } from '../network-file.ts';
import { blocksFolder } from './block-files.ts';

/** As in infra/fabric/trust.go. */
const TRUSTED: Record<Trust, string[]> = {
  classical: ['ca'],
  mixed: ['ca', 'hybridca'],
  certified: ['hybridca'],
  hybrid: ['hybridca'],
};

/** By their paths within the data folder. */
export function requiredFiles(folder: Folder, network: NetworkFile): string[] {
  const name = ownName(network);
  const { done, begun } = network.migration;
  const trustedAfter = (step: number): string[] => TRUSTED[stateAfter(step).trust];
  // In the middle of a step, an identity may stand at either end of it.
  const trusted = trustedAfter(done).filter((one) => trustedAfter(done + Number(begun)).includes(one));
  // Until the last step, a rollback needs the classical authority.
  const authorities = new Set(['tlsca', ...trusted, ...(done < LAST_STEP ? ['ca'] : [])]);
  const certificateOf = (holder: string): string => `${holder}.${name}-cert.pem`;
  const msp = ['msp/config.yaml', `msp/tlscacerts/${certificateOf('tlsca')}`];

  const own = [
    ...msp,
    ...[...authorities].flatMap((one) => [`${one}/priv_sk`, `${one}/${certificateOf(one)}`]),
    ...(authorities.has('hybridca') ? ['hybridca/ml-dsa.key'] : []),
    ...Object.entries(TLS_NAMES).flatMap(([identity, tls]) =>
      [
        ...msp,
        ...trusted.map((one) => `msp/cacerts/${certificateOf(one)}`),
        `msp/signcerts/${certificateOf(identity)}`,
        'msp/keystore/priv_sk',
        ...['ca.crt', `${tls}.crt`, `${tls}.key`].map((file) => `tls/${file}`),
      ].map((path) => `${identity}/${path}`),
    ),
  ];
  return [
    ...CHAINCODES.map((chaincode) => `${chaincode}.tar.gz`),
    ...firstBlocks(folder, network),
    ...own.map((path) => `${name}/${path}`),
  ].map((path) => `channel/${path}`);
}

/** A newcomer has none until it is admitted. */
function firstBlocks(folder: Folder, network: NetworkFile): string[] {
  if (ownName(network) === FOUNDER) return ['genesis.block'];
  const hasJoined = existsSync(folder.path(blocksFolder(network.libraryId)));
  return hasJoined ? ['genesis.block', 'admission.block'] : [];
}

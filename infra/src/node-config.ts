import { aliasAddress } from './addresses.ts';
import type { Layout } from './layout.ts';
import { FOUNDER } from './network-file.ts';
import { SERVICE_BUILDER } from './services.ts';

/** The peer's core.yaml. It has no `vm` section, so the peer never looks for Docker. */
export function peerConfig(layout: Layout, organisation: string): object {
  const { key, certificate, authority } = layout.tls(organisation, 'peer');
  const tls = { enabled: true, key: { file: key }, cert: { file: certificate } };
  return {
    peer: {
      id: `peer.${organisation}`,
      address: aliasAddress('peer', organisation),
      listenAddress: layout.address('peer'),
      chaincodeListenAddress: layout.address('peerChaincode'), // Unused, but always opened.
      fileSystemPath: layout.path('ledger', 'peer'),
      localMspId: organisation,
      mspConfigPath: layout.identity(organisation, 'peer', 'msp'),
      BCCSP: { Default: 'SW', SW: { Hash: 'SHA2', Security: 256 } },
      tls: { ...tls, rootcert: { file: authority } },
      gossip: { orgLeader: true, useLeaderElection: false }, // Blocks come straight from the orderer.
      deliveryclient: {
        blockGossipEnabled: false,
        reConnectBackoffThreshold: '250ms', // The default backs off for up to an hour.
        // The first blocks name only the founder's orderer, which a peer that starts from them must not depend on.
        addressOverrides: [
          {
            from: aliasAddress('orderer', FOUNDER),
            to: aliasAddress('orderer', organisation),
            caCertsFile: authority,
          },
        ],
      },
      authentication: { timewindow: '15m' },
      handlers: {
        authFilters: [{ name: 'DefaultAuth' }, { name: 'ExpirationCheck' }],
        endorsers: { escc: { name: 'DefaultEndorsement' } },
        validators: { vscc: { name: 'DefaultValidation' } },
      },
    },
    chaincode: {
      externalBuilders: [{ name: SERVICE_BUILDER, path: layout.path('config') }],
      startuptimeout: '10s',
      executetimeout: '30s',
      system: { _lifecycle: 'enable', cscc: 'enable', lscc: 'enable', qscc: 'enable' },
    },
    ledger: { state: { stateDatabase: 'goleveldb' } },
    operations: {
      listenAddress: layout.address('peerOperations'),
      tls: { ...tls, clientAuthRequired: true, clientRootCAs: { files: [authority] } },
    },
    metrics: { provider: 'disabled' },
  };
}

/** The orderer's orderer.yaml. */
export function ordererConfig(layout: Layout, organisation: string): object {
  const { key, certificate, authority } = layout.tls(organisation, 'orderer');
  const tls = { Enabled: true, PrivateKey: key, Certificate: certificate };
  const mutualTls = { ...tls, ClientAuthRequired: true, ClientRootCAs: [authority] };
  const stored = (name: string): string => layout.path('ledger', 'orderer', name);
  return {
    General: {
      ListenAddress: layout.address('orderer').replace(/:\d+$/, ''),
      ListenPort: layout.port('orderer'),
      LocalMSPID: organisation,
      LocalMSPDir: layout.identity(organisation, 'orderer', 'msp'),
      TLS: { ...tls, RootCAs: [authority] },
    },
    Admin: { ListenAddress: layout.address('ordererAdmin'), TLS: mutualTls },
    Operations: { ListenAddress: layout.address('ordererOperations'), TLS: mutualTls },
    Metrics: { Provider: 'disabled' },
    ChannelParticipation: { MaxRequestBodySize: '10 MB' },
    FileLedger: { Location: stored('blocks') },
    Consensus: { WALDir: stored('wal'), SnapDir: stored('snapshots') },
  };
}

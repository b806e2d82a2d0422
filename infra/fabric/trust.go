package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	protos "github.com/hyperledger/fabric-protos-go-apiv2/msp"
	"github.com/hyperledger/fabric/common/channelconfig"
	"github.com/hyperledger/fabric/msp"
	"github.com/hyperledger/fabric/protoutil"
	"github.com/hyperledger/fabric/rainforest/hybrid"
	"google.golang.org/protobuf/proto"
)

// trust is which of an organisation's identities an MSP accepts.
type trust string

const (
	classicalTrust trust = "classical"
	mixedTrust     trust = "mixed"
	certifiedTrust trust = "certified"
	hybridTrust    trust = "hybrid" // As certified, and each must have an ML-DSA key.
)

var trustedAuthorities = map[trust][]string{
	classicalTrust: {classicalAuthority},
	mixedTrust:     {classicalAuthority, hybridAuthority},
	certifiedTrust: {hybridAuthority},
	hybridTrust:    {hybridAuthority},
}

// writeTrust adds before it removes, so the folder is a valid MSP at every moment.
func (o organisation) writeTrust(mspDirectory string, wanted trust) error {
	names, ok := trustedAuthorities[wanted]
	if !ok {
		return fmt.Errorf("there is no trust %q", wanted)
	}
	if wanted != classicalTrust {
		if err := o.ensureHybridAuthority(); err != nil {
			return err
		}
	}
	stale, err := authoritiesIn(mspDirectory)
	if err != nil {
		return err
	}
	for _, name := range names {
		issuer, err := o.loadAuthority(name)
		if err != nil {
			return err
		}
		path := filepath.Join(mspDirectory, "cacerts", o.certificateName(name))
		if err := writeCertificate(path, issuer.Certificate.Raw); err != nil {
			return err
		}
		delete(stale, path)
	}
	demanding := ""
	if wanted == hybridTrust {
		demanding = o.certificateName(hybridAuthority)
	}
	if err := writeUnits(mspDirectory, demanding); err != nil {
		return err
	}
	for path := range stale {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}

// writeUnits lets any trusted authority give the roles. With an authority's file, it demands the hybrid unit from that one.
func writeUnits(mspDirectory, authorityFile string) error {
	type unit struct{ Certificate, OrganizationalUnitIdentifier string }
	nodeUnits := map[string]any{"Enable": true}
	for _, role := range []string{"Client", "Peer", "Admin", "Orderer"} {
		nodeUnits[role+"OUIdentifier"] = unit{"", strings.ToLower(role)}
	}
	config := map[string]any{"NodeOUs": nodeUnits}
	if authorityFile != "" {
		config["OrganizationalUnitIdentifiers"] = []unit{{filepath.Join("cacerts", authorityFile), hybrid.Unit}}
	}
	text, err := json.MarshalIndent(config, "", "  ") // JSON is also YAML.
	if err != nil {
		return err
	}
	return replace(filepath.Join(mspDirectory, "config.yaml"), text)
}

// demandHybridKeys does so of a newcomer whose authority is hybrid.
func demandHybridKeys(mspDirectory string) error {
	authorities, err := authoritiesIn(mspDirectory)
	for path, authority := range authorities {
		if hybrid.IsAuthority(authority) {
			return writeUnits(mspDirectory, filepath.Base(path))
		}
	}
	return err
}

// trustsIn returns each member's.
func trustsIn(config *common.Config) (map[string]trust, error) {
	trusts := map[string]trust{}
	for name, group := range config.GetChannelGroup().GetGroups()[channelconfig.ApplicationGroupKey].GetGroups() {
		var outer protos.MSPConfig
		var inner protos.FabricMSPConfig
		err := errors.Join(proto.Unmarshal(group.Values[channelconfig.MSPKey].GetValue(), &outer), proto.Unmarshal(outer.Config, &inner))
		if err != nil {
			return nil, err
		}
		if trusts[name], err = trustOf(&inner); err != nil {
			return nil, err
		}
	}
	return trusts, nil
}

func trustOf(config *protos.FabricMSPConfig) (trust, error) {
	hybrids := 0
	for _, text := range config.RootCerts {
		root, err := parseCertificate(text)
		if err != nil {
			return "", err
		}
		if hybrid.IsAuthority(root) {
			hybrids++
		}
	}
	units := config.OrganizationalUnitIdentifiers
	isOther := func(unit *protos.FabricOUIdentifier) bool { return unit.OrganizationalUnitIdentifier != hybrid.Unit }
	switch {
	case hybrids == 0:
		return classicalTrust, nil
	case hybrids < len(config.RootCerts):
		return mixedTrust, nil
	case len(units) == 0 || slices.ContainsFunc(units, isOther):
		return certifiedTrust, nil
	}
	return hybridTrust, nil
}

// retrust changes only the organisation's own MSP, for which its administrator's signature is enough.
func retrust(args []string) error {
	blockFile, org, wanted, file := args[0], organisation{args[1], args[2]}, trust(args[3]), args[4]
	block, config, err := readBlock(blockFile)
	if err != nil {
		return err
	}
	channel, err := protoutil.GetChannelIDFromBlock(block)
	if err != nil {
		return err
	}
	if err := org.writeTrust(org.path("msp"), wanted); err != nil {
		return err
	}
	value, err := msp.GetVerifyingMspConfig(org.path("msp"), org.name, msp.ProviderTypeToString(msp.FABRIC))
	if err != nil {
		return err
	}
	next := proto.Clone(config).(*common.Config)
	for _, section := range next.ChannelGroup.Groups {
		section.Groups[org.name].Values[channelconfig.MSPKey].Value = protoutil.MarshalOrPanic(value)
	}
	change, err := encodeUpdate(config, next, channel)
	if err != nil {
		return err
	}
	return writeUpdate(file, channel, &common.ConfigUpdateEnvelope{ConfigUpdate: change})
}

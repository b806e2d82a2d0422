// Command rainforest-fabric is Hyperledger Fabric's peer and orderer, unchanged but for a hybrid provider of
// signatures, and the few tools that set a network up. As one program they are linked and stored once.
//
// The module's path lies under Fabric's own, which lets it import Fabric's internal packages.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/hyperledger/fabric-lib-go/bccsp/factory"
	"github.com/hyperledger/fabric/internal/peer/chaincode"
	"github.com/hyperledger/fabric/internal/peer/channel"
	"github.com/hyperledger/fabric/internal/peer/common"
	"github.com/hyperledger/fabric/internal/peer/lifecycle"
	"github.com/hyperledger/fabric/internal/peer/node"
	"github.com/hyperledger/fabric/orderer/common/server"
	"github.com/hyperledger/fabric/rainforest/checkpoint"
	"github.com/hyperledger/fabric/rainforest/hybrid"
	"github.com/hyperledger/fabric/rainforest/repair"
	"github.com/spf13/cobra"
	"github.com/spf13/viper"
	"google.golang.org/grpc/resolver"
)

func main() {
	if err := hybrid.Install(os.Getenv("RAINFOREST_KEYSTORE")); err != nil {
		fmt.Fprintln(os.Stderr, "Error:", err)
		os.Exit(1)
	}
	resolver.Register(aliases{})
	root := &cobra.Command{Use: "rainforest-fabric", SilenceUsage: true}
	root.AddCommand(
		peerCommand(),
		checkpoint.Command(),
		tool("orderer RAFT_LOGS", "Run an orderer", runOrderer),
		tool("enrol DIRECTORY ORGANISATION KIND", "Make an organisation's authorities and identities, classical or hybrid", enrol),
		tool("certify DIRECTORY ORGANISATION IDENTITY TRUST KIND", "Give an identity that trust and that kind of certificate", certify),
		tool("check DIRECTORY ORGANISATION", "Check an organisation's keys and certificates, and print each identity's kind", checkIdentities),
		tool("check-authority FILE", "Check an authority's certificate, and print its kind", checkAuthority),
		tool("genesis CONFIG_DIRECTORY CHANNEL FILE", "Write a channel's first block", writeGenesis),
		tool("package LABEL FILE", "Write the package of a chaincode that runs as a service", writePackage),
		tool("join ADDRESS TLS_DIRECTORY BLOCK", "Join an orderer to a channel", joinOrderer),
		tool("renew DIRECTORY ORGANISATION DAYS", "Sign an organisation's certificates again", renew),
		tool("inspect BLOCK", "Print a block's number and hash and, for a configuration, its organisations and their trust", inspect),
		tool("propose BLOCK CONFIG_DIRECTORY FILE SIGNER", "Write the update that adds an organisation, and print who else has signed it", propose),
		tool("retrust BLOCK DIRECTORY ORGANISATION TRUST FILE", "Write the update that gives an organisation that trust", retrust),
		tool("export-blocks DIRECTORY CHANNEL FROM", "Write a data folder's blocks, each from the node that has it sound", exportBlocks),
		tool("check-ledger DIRECTORY CHANNEL", "Name the damage in a data folder's ledger, served or not", checkLedger),
		tool("repair-ledger DIRECTORY CHANNEL", "Mend a data folder's ledger before its nodes start", repairLedger),
		tool("lock", "Lock the folder that is open as descriptor 3, and print whether that worked", lock),
	)
	if root.Execute() != nil {
		os.Exit(1)
	}
}

// tool makes a command that takes exactly the arguments that usage names.
func tool(usage, summary string, run func(args []string) error) *cobra.Command {
	return &cobra.Command{
		Use:   usage,
		Short: summary,
		Args:  cobra.ExactArgs(strings.Count(usage, " ")),
		RunE: func(command *cobra.Command, args []string) error {
			if err := run(args); err != nil {
				return fmt.Errorf("%s: %w", command.Name(), err)
			}
			return nil
		},
	}
}

func peerCommand() *cobra.Command {
	viper.SetEnvPrefix(common.CmdRoot)
	viper.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	viper.AutomaticEnv()

	provider := factory.GetDefault()
	peer := &cobra.Command{Use: "peer", Short: "Run or administer a peer"}
	peer.AddCommand(node.Cmd(), channel.Cmd(nil), chaincode.Cmd(nil, provider), lifecycle.Cmd(provider))
	return peer
}

func runOrderer(args []string) error {
	repair.CutTornRecords(args[0])
	os.Args = os.Args[:1] // The orderer parses the command line again.
	server.Main()
	return nil
}

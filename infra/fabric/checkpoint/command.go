package checkpoint

import (
	"encoding/json"
	"os"

	"github.com/spf13/cobra"
)

// Command has the two verbs that infra/src/checkpoints calls. Each prints its result as JSON.
func Command() *cobra.Command {
	var rotation Rotation
	sign := &cobra.Command{
		Use:   "sign DIRECTORY CHANNEL",
		Short: "Sign a checkpoint of a data folder's ledger",
		Args:  cobra.ExactArgs(2),
		RunE:  func(_ *cobra.Command, args []string) error { return report(Sign(args[0], args[1], rotation)) },
	}
	sign.Flags().IntVar(&rotation.Generation, "generation", 0, "sign only if this generation has no checkpoint")
	sign.Flags().IntVar(&rotation.Height, "height", 0, "sign only if the ledger is this high")

	command := &cobra.Command{Use: "checkpoint", Short: "Sign or audit a ledger"}
	command.AddCommand(sign, &cobra.Command{
		Use:   "audit DIRECTORY LIST KEY...",
		Short: "Check a copy of a ledger against its checkpoints",
		Args:  cobra.MinimumNArgs(3),
		RunE:  func(_ *cobra.Command, args []string) error { return report(Audit(args[0], args[1], args[2:])) },
	})
	return command
}

func report(result any, err error) error {
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

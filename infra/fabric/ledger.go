package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/hyperledger/fabric/rainforest/blocks"
	"github.com/hyperledger/fabric/rainforest/repair"
)

func exportBlocks(args []string) error {
	from, err := strconv.ParseUint(args[2], 10, 64)
	if err != nil {
		return err
	}
	return blocks.Export(os.Stdout, args[0], args[1], from)
}

func checkLedger(args []string) error { return printJSON(repair.Check(args[0], args[1])) }

func repairLedger(args []string) error { return printJSON(repair.Repair(args[0], args[1])) }

// rebuildLog repairs a restored ledger, which has only its orderer's blocks, and prints how many orderers the channel has.
func rebuildLog(args []string) error {
	repaired, err := repair.Repair(filepath.Join(args[0], "..", ".."), args[1])
	if err == nil {
		fmt.Print(repaired.Orderers)
	}
	return err
}

func printJSON(result any, err error) error {
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

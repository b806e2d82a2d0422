package main

import (
	"encoding/json"
	"os"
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

func printJSON(result any, err error) error {
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

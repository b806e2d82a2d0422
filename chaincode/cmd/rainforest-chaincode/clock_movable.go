//go:build movableclock

package main

import (
	"os"
	"strconv"
	"time"

	"rainforest/chaincode/enclave/protocol"
)

// hostTime is the machine's, moved by the milliseconds in a file beside the program.
// Only e2e/support/clock.js builds this, and never into dist/.
func hostTime() time.Time {
	offset := protocol.Must(strconv.ParseInt(string(protocol.Must(os.ReadFile(os.Args[0]+".clock"))), 10, 64))
	return time.Now().Add(time.Duration(offset) * time.Millisecond)
}

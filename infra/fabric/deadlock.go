package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"syscall"
	"time"
)

// This version of Fabric can deadlock when it applies a change of Raft's members while further entries arrive:
// Chain.apply and node.run each wait to send to the other. The channel's sizes make that rare (see channel.ts).
var blockedSenders = regexp.MustCompile(`\[chan send[^\n]*\n[^\n]*etcdraft\.\((\*Chain\)\.apply|\*node\)\.run)\(`)

func isDeadlocked(stacks []byte) bool { return len(blockedSenders.FindAll(stacks, 2)) == 2 }

// restartOnDeadlock starts the orderer afresh under the same process id. Its log is on the disk, so nothing is lost.
func restartOnDeadlock(arguments []string) {
	stacks := make([]byte, 1<<20)
	for range time.Tick(2 * time.Second) {
		if !isDeadlocked(stacks[:runtime.Stack(stacks, true)]) {
			continue
		}
		fmt.Fprintf(os.Stderr, `{"level":"warn","ts":%d,"msg":"Raft is deadlocked, so the orderer starts again"}`+"\n", time.Now().Unix())
		if program, err := os.Executable(); err == nil {
			_ = syscall.Exec(program, arguments, os.Environ())
		}
		os.Exit(1)
	}
}

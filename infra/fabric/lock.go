package main

import (
	"errors"
	"fmt"
	"syscall"
	"time"
)

// lock does for Node what Node has no call for. The lock belongs to the open folder, not to this process:
// it lasts until the last process that shares the descriptor has ended, however it ends.
func lock([]string) error {
	const folder = 3
	// The nodes of a killed server take a moment to follow it.
	for deadline := time.Now().Add(time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		err := syscall.Flock(folder, syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			fmt.Print("locked")
		}
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			return err
		}
	}
	fmt.Print("busy")
	return nil
}

//go:build !movableclock

package main

import "time"

// hostTime is the machine's. Nothing that a release reads can move it.
func hostTime() time.Time { return time.Now() }

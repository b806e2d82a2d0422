#!/bin/sh
# Runs each Go fuzzer in turn. One that fails leaves its input in testdata/fuzz, where `go test` keeps trying it.
set -eu
grep -r '^func Fuzz' --include='*_test.go' . | sed 's/\(.*\)\/.*:func \([A-Za-z]*\).*/\1 \2/' |
  while read -r package fuzzer; do
    go test "$package" -run '^$' -fuzz "^$fuzzer\$" -fuzztime "${FUZZ_TIME:-15s}" -fuzzminimizetime 1s
  done

package core

import (
	"cmp"
	"slices"

	"rainforest/chaincode/contract"
)

// An amendment gives a record as its author saw it and as she wants it. Only the difference is applied, so
// what others have changed in between stays.

// AmendField refuses to overwrite a value that the author never saw.
func AmendField[T comparable](what string, now *T, before, after T) error {
	if before == after || *now == after {
		return nil
	}
	if *now != before {
		return ChangedMeanwhile(what)
	}
	*now = after
	return nil
}

func ChangedMeanwhile(what string) error {
	return contract.Refuse(contract.Conflict, "Someone has changed %s in the meantime.", what)
}

// WithPresence adds an item to a sorted set, or takes it out.
func WithPresence[T cmp.Ordered](set []T, item T, present bool) []T {
	at, found := slices.BinarySearch(set, item)
	switch {
	case present && !found:
		return slices.Insert(set, at, item)
	case found && !present:
		return slices.Delete(set, at, at+1)
	}
	return set
}

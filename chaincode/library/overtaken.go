package library

import (
	"strings"

	"google.golang.org/protobuf/proto"

	pb "rainforest/chaincode/gen/librarypb"
)

// tryProposal is tryChange for a proposal that has waited for approval.
func (c *call) tryProposal(p *proposal) (*draft, error) {
	if err := c.checkNotOvertaken(p); err != nil {
		return nil, err
	}
	return c.tryChange(p.Proposer, p.change, nil)
}

// checkNotOvertaken concerns a proposal that holds a whole record and no amendment. It cannot say which part it
// means, so it would undo any change that the log shows since it was made.
func (c *call) checkNotOvertaken(p *proposal) error {
	what, changesIt := wholeRecordIn(p.change)
	if changesIt == nil {
		return nil
	}
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		items, next, err := c.readBack(staffLog, cursor)
		if err != nil {
			return err
		}
		for _, item := range items {
			entry := &pb.LogEntry{}
			switch err := proto.Unmarshal(item, entry); {
			case err != nil:
				return err
			case changesIt(entry):
				return changedMeanwhile(what)
			case entry.Event == "proposed" && entry.At == p.ProposedAt && entry.Staff == p.Proposer && entry.Text == kindOf(p.change):
				return nil
			}
		}
		cursor = next
	}
	return nil
}

// wholeRecordIn names the record that a change replaces, if any, and knows the log's entries that change it.
func wholeRecordIn(change *pb.Change) (what string, changesIt func(*pb.LogEntry) bool) {
	prices, policy, algorithms, roles := change.GetPrices(), change.GetPolicy(), change.GetAlgorithms(), change.GetRoles()
	switch {
	case prices != nil && prices.Before == nil:
		return "the prices", func(entry *pb.LogEntry) bool {
			return entry.Event == "settingsChanged" && includesPrices(strings.Split(entry.Text, ", "))
		}
	case policy != nil && policy.Before == nil:
		return "the policy", func(entry *pb.LogEntry) bool { return entry.Event == "policySet" }
	case algorithms != nil && algorithms.Before == nil:
		return "the retired algorithms", func(entry *pb.LogEntry) bool { return entry.Event == "algorithmsRetired" }
	case roles != nil && !roles.KeepLibrarian && !roles.KeepTreasurer:
		return "that member's roles", func(entry *pb.LogEntry) bool { return entry.Event == "rolesSet" && entry.Account == roles.Account }
	}
	return "", nil
}

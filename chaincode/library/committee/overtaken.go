package committee

import (
	"strings"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

// tryProposal is tryChange for a proposal that has waited for approval.
func tryProposal(c *core.Call, p *proposal) (*draft, error) {
	if err := checkNotOvertaken(c, p); err != nil {
		return nil, err
	}
	return tryChange(c, p.Proposer, p.change, nil)
}

// checkNotOvertaken concerns a proposal that holds a whole record and no amendment. It cannot say which part it
// means, so it would undo any change that the log shows since it was made.
func checkNotOvertaken(c *core.Call, p *proposal) error {
	what, changesIt := wholeRecordIn(p.change)
	if changesIt == nil {
		return nil
	}
	last, err := c.LastLogged(func(entry *pb.LogEntry) bool {
		return changesIt(entry) || entry.Event == "proposed" && entry.At == p.ProposedAt && entry.Staff == p.Proposer && entry.Text == kindOf(p.change)
	})
	if last != nil && changesIt(last) {
		return core.ChangedMeanwhile(what)
	}
	return err
}

// wholeRecordIn names the record that a change replaces, if any, and knows the log's entries that change it.
func wholeRecordIn(change *pb.Change) (what string, changesIt func(*pb.LogEntry) bool) {
	prices, policy, algorithms, roles := change.GetPrices(), change.GetPolicy(), change.GetAlgorithms(), change.GetRoles()
	switch {
	case prices != nil && prices.Before == nil:
		return "the prices", func(entry *pb.LogEntry) bool {
			return entry.Event == "settingsChanged" && settings.IncludesPrices(strings.Split(entry.Text, ", "))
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

package committee

import (
	"bytes"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getCommittee) }

const (
	// maxOpenProposals is for each proposer, so that none can crowd out the proposal to replace her.
	maxOpenProposals = 10
	// maxOpenPayments is the steward's, since each card payment past its allowance is a proposal.
	maxOpenPayments = 100
	// listedClosedProposals is how many the agenda keeps. The others still open by their ids.
	listedClosedProposals = 30
)

func getCommittee(c *core.Call, _ *pb.GetCommitteeRequest) (*pb.GetCommitteeResponse, error) {
	agenda, err := core.LoadOrEmpty[pb.AgendaRecord](c, agendaKey)
	if err != nil {
		return nil, err
	}
	names, err := namesOf(c, c.Library.Committee.GetAccounts())
	if err != nil {
		return nil, err
	}
	kept, err := loadKeptShares(c)
	return &pb.GetCommitteeResponse{
		Committee: c.Library.Committee, Proposals: agenda.Proposals, Names: names, FormerKeys: c.Account.FormerKeys,
		KeptShares: kept.Formations,
	}, err
}

func entryOf(p *pb.Proposal) *pb.ProposalEntry {
	return &pb.ProposalEntry{Id: p.Id, Revision: p.Revision, Proposer: p.Proposer, Deadline: p.Deadline, Closed: p.State != pb.ProposalState_PROPOSAL_STATE_OPEN}
}

func isOpen(c *core.Call, entry *pb.ProposalEntry) bool {
	return !entry.Closed && c.Now().Unix() <= entry.Deadline
}

func checkRoomOnAgenda(c *core.Call) error {
	agenda, err := core.LoadOrEmpty[pb.AgendaRecord](c, agendaKey)
	if err != nil {
		return err
	}
	open := 1
	for _, entry := range agenda.Proposals {
		if isOpen(c, entry) && entry.Proposer == c.Account.Member.Account {
			open++
		}
	}
	if c.BySteward() {
		return core.CheckCount("card payments that wait for the committee", open, maxOpenPayments)
	}
	return core.CheckCount("open proposals from one person", open, maxOpenProposals)
}

func storeProposal(c *core.Call, p *pb.Proposal) error {
	agenda, err := core.LoadOrEmpty[pb.AgendaRecord](c, agendaKey)
	if err != nil {
		return err
	}
	p.Revision++
	// An entry moves to the end when it changes, so the ones that are dropped closed longest ago.
	agenda.Proposals = slices.DeleteFunc(agenda.Proposals, func(other *pb.ProposalEntry) bool { return bytes.Equal(other.Id, p.Id) })
	agenda.Proposals = append(agenda.Proposals, entryOf(p))
	closed := 0
	for i, entry := range slices.Backward(agenda.Proposals) {
		if isOpen(c, entry) {
			continue
		}
		if closed++; closed > listedClosedProposals {
			agenda.Proposals = slices.Delete(agenda.Proposals, i, i+1)
		}
	}
	if err := c.Store(proposalKey(p.Id), p); err != nil {
		return err
	}
	return c.Store(agendaKey, agenda)
}

// voidOtherProposals closes what was put to a committee that has handed over.
func voidOtherProposals(c *core.Call, handover *pb.Proposal) error {
	agenda, err := core.LoadOrEmpty[pb.AgendaRecord](c, agendaKey)
	for _, entry := range agenda.Proposals {
		if err != nil || !isOpen(c, entry) || bytes.Equal(entry.Id, handover.Id) {
			continue
		}
		var other *pb.Proposal
		if other, err = core.LoadNamed[pb.Proposal](c, proposalKey(entry.Id)); err == nil {
			fail(other, "Another committee has taken over. Propose it again.")
			err = storeProposal(c, other)
		}
	}
	return err
}

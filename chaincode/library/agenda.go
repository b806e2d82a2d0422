package library

import (
	"bytes"
	"cmp"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
)

const (
	// maxOpenProposals is for each proposer, so that none can crowd out the proposal to replace her.
	maxOpenProposals = 10
	// listedClosedProposals is how many the agenda keeps. The others still open by their ids.
	listedClosedProposals = 30
)

func getCommittee(c *call, _ *pb.GetCommitteeRequest) (*pb.GetCommitteeResponse, error) {
	agenda, agendaErr := loadOrEmpty[pb.AgendaRecord](c, agendaKey)
	names, namesErr := c.namesOf(c.library.Committee.GetAccounts())
	kept, keptErr := c.loadKeptShares()
	return &pb.GetCommitteeResponse{
		Committee: c.library.Committee, Proposals: agenda.Proposals, Names: names, FormerKeys: c.account.FormerKeys,
		KeptShares: kept.Formations,
	}, cmp.Or(agendaErr, namesErr, keptErr)
}

func (c *call) isOpen(entry *pb.ProposalEntry) bool {
	return !entry.Closed && c.Now().Unix() <= entry.Deadline
}

func (c *call) checkRoomOnAgenda() error {
	agenda, err := loadOrEmpty[pb.AgendaRecord](c, agendaKey)
	open := 1
	for _, entry := range agenda.Proposals {
		if c.isOpen(entry) && entry.Proposer == c.account.Member.Account {
			open++
		}
	}
	return cmp.Or(err, checkCount("open proposals from one person", open, maxOpenProposals))
}

func (c *call) storeProposal(p *pb.Proposal) error {
	agenda, err := loadOrEmpty[pb.AgendaRecord](c, agendaKey)
	p.Revision++
	entry := &pb.ProposalEntry{
		Id: p.Id, Revision: p.Revision, Proposer: p.Proposer, Deadline: p.Deadline, Closed: p.State != pb.ProposalState_PROPOSAL_STATE_OPEN,
	}
	// An entry moves to the end when it changes, so the ones that are dropped closed longest ago.
	at := slices.IndexFunc(agenda.Proposals, func(other *pb.ProposalEntry) bool { return bytes.Equal(other.Id, p.Id) })
	if at >= 0 {
		agenda.Proposals = slices.Delete(agenda.Proposals, at, at+1)
	}
	agenda.Proposals = append(agenda.Proposals, entry)
	closed := 0
	for i, entry := range slices.Backward(agenda.Proposals) {
		if c.isOpen(entry) {
			continue
		}
		if closed++; closed > listedClosedProposals {
			agenda.Proposals = slices.Delete(agenda.Proposals, i, i+1)
		}
	}
	return cmp.Or(err, c.store(proposalKey(p.Id), p), c.store(agendaKey, agenda))
}

// voidOtherProposals closes what was put to a committee that has handed over.
func (c *call) voidOtherProposals(handover *pb.Proposal) error {
	agenda, err := loadOrEmpty[pb.AgendaRecord](c, agendaKey)
	for _, entry := range agenda.Proposals {
		if err != nil || !c.isOpen(entry) || bytes.Equal(entry.Id, handover.Id) {
			continue
		}
		var other *pb.Proposal
		if other, err = loadNamed[pb.Proposal](c, proposalKey(entry.Id)); err == nil {
			fail(other, "Another committee has taken over. Propose it again.")
			err = c.storeProposal(other)
		}
	}
	return err
}

package library

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores/threshold"
)

const (
	proposalIDSize = 16
	// proposalLife leaves room, within the week that a device will consent for, for clocks that differ.
	proposalLife      = 7*24*time.Hour - 5*time.Minute
	maxChangeSize     = 1024 * 1024
	maxDisclosureSize = 32 * 1024
)

// proposal is one that is open, with what it asks.
type proposal struct {
	*pb.Proposal
	change *pb.Change
}

func propose(c *call, request *pb.ProposeRequest) (*pb.ProposeResponse, error) {
	change, proposer := request.Change, c.account.Member.Account
	if err := c.checkProposal(request); err != nil {
		return nil, err
	}
	if _, err := c.tryChange(proposer, change, c.Caller()); err != nil {
		return nil, err
	}
	motion, err := motionOf(request)
	if err != nil {
		return nil, err
	}
	p := &proposal{change: change, Proposal: &pb.Proposal{
		Id: request.Id, Proposer: proposer, State: pb.ProposalState_PROPOSAL_STATE_OPEN,
		ProposedAt: c.Now().Unix(), Deadline: c.Now().Add(proposalLife).Unix(),
	}}
	if change.GetCommittee() != nil {
		err = c.startFormation(p)
	} else {
		err = c.startApproval(p, motion.Change)
	}
	return &pb.ProposeResponse{}, cmp.Or(
		err,
		c.store(motionKey(p.Id), motion),
		c.storeProposal(p.Proposal),
		c.record(&pb.LogEntry{Event: "proposed", Text: kindOf(change)}),
	)
}

// motionOf keeps what only treasurers may have out of the change, which all the staff can read.
func motionOf(request *pb.ProposeRequest) (*pb.Motion, error) {
	shown := proto.CloneOf(request.Change)
	switch kind := shown.Kind.(type) {
	case *pb.Change_Roles:
		kind.Roles.TreasuryKey = nil
	case *pb.Change_Deposit:
		kind.Deposit.TreasuryRecord, kind.Deposit.ReferenceTags = nil, nil
	case *pb.Change_Gifts:
		for _, gift := range kind.Gifts.Gifts {
			gift.TreasuryRecord = nil
		}
	}
	change, changeErr := proto.Marshal(shown)
	whole, wholeErr := proto.Marshal(request.Change)
	return &pb.Motion{Change: change, Whole: whole, Disclosure: request.Disclosure}, cmp.Or(changeErr, wholeErr)
}

// checkProposal also spells the account numbers out, as the members will be shown them.
func (c *call) checkProposal(request *pb.ProposeRequest) error {
	known, err := c.Get(proposalKey(request.Id))
	if err = cmp.Or(
		err,
		checkSize("proposal's id", request.Id, proposalIDSize),
		checkCount("bytes in a proposal", proto.Size(request.Change), maxChangeSize),
		checkCount("bytes in a disclosure", proto.Size(request.Disclosure), maxDisclosureSize),
		c.checkRoomOnAgenda(),
	); err != nil {
		return err
	}
	if known != nil {
		return contract.Refuse(contract.Conflict, "A proposal has that id already.")
	}
	if c.library.Committee == nil && request.Change.GetCommittee() == nil {
		return contract.Refuse(contract.NotFound, "This library has no committee. Form one first.")
	}
	for _, number := range accountsIn(request.Change) {
		if *number, err = parseAccountNumber(*number); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) startApproval(p *proposal, change []byte) error {
	committee := c.library.Committee
	key, err := c.loadKey(epochKey(committee.Epoch))
	if err != nil {
		return err
	}
	mu := p.change.GetFile().GetMu()
	if mu == nil {
		computed := key.Mu(threshold.Action, c.actionMessage(p.Proposal, change))
		mu = computed[:]
	}
	p.Signings = []*pb.Signing{newSigning(key, committee.Accounts, nil, mu)}
	return nil
}

// actionMessage is what the committee signs to approve a change.
func (c *call) actionMessage(p *pb.Proposal, change []byte) []byte {
	deadline := binary.LittleEndian.AppendUint64(nil, uint64(p.Deadline))
	return contract.Fields("rainforest-committee-action-v1", []byte(c.LibraryID()), p.Id, deadline, []byte(p.Proposer), change)
}

func (c *call) loadProposal(id []byte) (*proposal, *pb.Motion, error) {
	if err := checkSize("proposal's id", id, proposalIDSize); err != nil {
		return nil, nil, err
	}
	record, err := load[pb.Proposal](c, proposalKey(id))
	if record == nil && err == nil {
		err = contract.Refuse(contract.NotFound, "The library has no such proposal.")
	}
	if err != nil {
		return nil, nil, err
	}
	motion, err := loadNamed[pb.Motion](c, motionKey(id))
	p := &proposal{record, new(pb.Change)}
	return p, motion, cmp.Or(err, proto.Unmarshal(motion.GetWhole(), p.change))
}

// amend runs a step on a proposal that is still open, and stores it.
func (c *call) amend(id []byte, step func(p *proposal, motion *pb.Motion) error) error {
	p, motion, err := c.loadProposal(id)
	switch {
	case err != nil:
		return err
	case p.State == pb.ProposalState_PROPOSAL_STATE_DONE:
		return contract.Refuse(contract.Conflict, "That proposal has been carried out already.")
	case p.State != pb.ProposalState_PROPOSAL_STATE_OPEN:
		return contract.Refuse(contract.Conflict, "That proposal is closed.")
	case c.Now().Unix() > p.Deadline:
		return contract.Refuse(contract.Conflict, "That proposal has expired.")
	}
	if err := step(p, motion); err != nil {
		return err
	}
	return c.storeProposal(p.Proposal)
}

func fail(p *pb.Proposal, reason string) {
	p.State, p.Reason = pb.ProposalState_PROPOSAL_STATE_FAILED, reason
}

func withdrawProposal(c *call, request *pb.WithdrawProposalRequest) (*pb.WithdrawProposalResponse, error) {
	return &pb.WithdrawProposalResponse{}, c.amend(request.Id, func(p *proposal, _ *pb.Motion) error {
		if p.Proposer != c.account.Member.Account {
			return contract.Refuse(contract.Forbidden, "Only its proposer can withdraw a proposal.")
		}
		p.State = pb.ProposalState_PROPOSAL_STATE_WITHDRAWN
		return c.record(&pb.LogEntry{Event: "proposalWithdrawn", Text: kindOf(p.change)})
	})
}

func declineProposal(c *call, request *pb.DeclineProposalRequest) (*pb.DeclineProposalResponse, error) {
	return &pb.DeclineProposalResponse{}, c.amend(request.Id, func(p *proposal, _ *pb.Motion) error {
		number := c.account.Member.Account
		switch {
		case slices.Contains(p.change.GetCommittee().GetAccounts(), number):
			p.State, p.Reason = pb.ProposalState_PROPOSAL_STATE_DECLINED, c.account.Member.Name+" declined a seat."
		case len(p.Signings) > 0 && slices.Contains(p.Signings[0].Accounts, number):
			if err := decline(p.Proposal, p.Signings[0], slices.Index(p.Signings[0].Accounts, number)); err != nil {
				return err
			}
		default:
			return errNotAsked
		}
		return c.record(&pb.LogEntry{Event: "proposalDeclined", Text: kindOf(p.change)})
	})
}

var errNotAsked = contract.Refuse(contract.Forbidden, "This proposal asks nothing of you now.")

func getProposal(c *call, request *pb.GetProposalRequest) (*pb.GetProposalResponse, error) {
	p, motion, err := c.loadProposal(request.Id)
	if err != nil {
		return nil, err
	}
	motion.Whole = nil
	facts := c.library.Facts
	response := &pb.GetProposalResponse{Proposal: p.Proposal, Motion: motion, Currency: facts.Currency, Decimals: facts.Decimals}
	numbers := []string{p.Proposer}
	for _, number := range accountsIn(p.change) {
		numbers = append(numbers, *number)
	}
	for _, signing := range p.Signings {
		key, err := loadNamed[pb.EpochKey](c, p.keyOf(signing))
		if err != nil {
			return nil, err
		}
		response.Keys, numbers = append(response.Keys, key), append(numbers, signing.Accounts...)
	}
	if response.Names, err = c.namesOf(numbers); err != nil || p.Formation == nil {
		return response, err
	}
	return response, c.describeFormation(p, response)
}

func (c *call) namesOf(numbers []string) (map[string]string, error) {
	names := map[string]string{}
	for _, number := range numbers {
		account, err := loadNamed[pb.AccountRecord](c, accountKey(number))
		if err != nil {
			return nil, err
		}
		names[number] = account.Member.Name
	}
	return names, nil
}

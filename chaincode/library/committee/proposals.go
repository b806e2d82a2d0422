package committee

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores/threshold"
)

func init() { core.Handle(propose, withdrawProposal, declineProposal, getProposal) }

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

func propose(c *core.Call, request *pb.ProposeRequest) (*pb.ProposeResponse, error) {
	change, proposer := request.Change, c.Account.Member.Account
	if err := checkProposal(c, request); err != nil {
		return nil, err
	}
	if _, err := tryChange(c, proposer, change, c.Caller()); err != nil {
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
		err = startFormation(c, p)
	} else {
		err = startApproval(c, p, motion.Change)
	}
	if err != nil {
		return nil, err
	}
	if err := c.Store(motionKey(p.Id), motion); err != nil {
		return nil, err
	}
	if err := storeProposal(c, p.Proposal); err != nil {
		return nil, err
	}
	return &pb.ProposeResponse{}, c.Record(&pb.LogEntry{Event: "proposed", Text: kindOf(change)})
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
	change, err := proto.Marshal(shown)
	if err != nil {
		return nil, err
	}
	whole, err := proto.Marshal(request.Change)
	return &pb.Motion{Change: change, Whole: whole, Disclosure: request.Disclosure}, err
}

// checkProposal also spells the account numbers out, as the members will be shown them.
func checkProposal(c *core.Call, request *pb.ProposeRequest) (err error) {
	if err := cmp.Or(
		core.CheckSize("proposal's id", request.Id, proposalIDSize),
		core.CheckCount("bytes in a proposal", proto.Size(request.Change), maxChangeSize),
		core.CheckCount("bytes in a disclosure", proto.Size(request.Disclosure), maxDisclosureSize),
	); err != nil {
		return err
	}
	if err := checkRoomOnAgenda(c); err != nil {
		return err
	}
	if err := c.CheckAbsent(proposalKey(request.Id), contract.Refuse(contract.Conflict, "A proposal has that id already.")); err != nil {
		return err
	}
	if c.Library.Committee == nil && request.Change.GetCommittee() == nil {
		return contract.Refuse(contract.NotFound, "This library has no committee. Form one first.")
	}
	for _, number := range accountsIn(request.Change) {
		if *number, err = core.ParseAccountNumber(*number); err != nil {
			return err
		}
	}
	return nil
}

func startApproval(c *core.Call, p *proposal, change []byte) error {
	committee := c.Library.Committee
	key, err := loadKey(c, epochKey(committee.Epoch))
	if err != nil {
		return err
	}
	mu := p.change.GetFile().GetMu()
	if mu == nil {
		computed := key.Mu(threshold.Action, actionMessage(c, p.Proposal, change))
		mu = computed[:]
	}
	p.Signings = []*pb.Signing{newSigning(key, committee.Accounts, nil, mu)}
	return nil
}

// actionMessage is what the committee signs to approve a change.
func actionMessage(c *core.Call, p *pb.Proposal, change []byte) []byte {
	deadline := binary.LittleEndian.AppendUint64(nil, uint64(p.Deadline))
	return contract.Fields("rainforest-committee-action-v1", []byte(c.LibraryID()), p.Id, deadline, []byte(p.Proposer), change)
}

var errNoSuchProposal = contract.Refuse(contract.NotFound, "The library has no such proposal.")

func loadProposal(c *core.Call, id []byte) (*proposal, *pb.Motion, error) {
	if err := core.CheckSize("proposal's id", id, proposalIDSize); err != nil {
		return nil, nil, err
	}
	record, err := core.Find[pb.Proposal](c, proposalKey(id), errNoSuchProposal)
	if err != nil {
		return nil, nil, err
	}
	motion, err := core.LoadNamed[pb.Motion](c, motionKey(id))
	if err != nil {
		return nil, nil, err
	}
	p := &proposal{record, new(pb.Change)}
	return p, motion, proto.Unmarshal(motion.Whole, p.change)
}

// amend runs a step on a proposal that is still open, and stores it.
func amend(c *core.Call, id []byte, step func(p *proposal, motion *pb.Motion) error) error {
	p, motion, err := loadProposal(c, id)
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
	return storeProposal(c, p.Proposal)
}

func fail(p *pb.Proposal, reason string) {
	p.State, p.Reason = pb.ProposalState_PROPOSAL_STATE_FAILED, reason
}

func withdrawProposal(c *core.Call, request *pb.WithdrawProposalRequest) (*pb.WithdrawProposalResponse, error) {
	return &pb.WithdrawProposalResponse{}, amend(c, request.Id, func(p *proposal, _ *pb.Motion) error {
		if p.Proposer != c.Account.Member.Account {
			return contract.Refuse(contract.Forbidden, "Only its proposer can withdraw a proposal.")
		}
		p.State = pb.ProposalState_PROPOSAL_STATE_WITHDRAWN
		return c.Record(&pb.LogEntry{Event: "proposalWithdrawn", Text: kindOf(p.change)})
	})
}

func declineProposal(c *core.Call, request *pb.DeclineProposalRequest) (*pb.DeclineProposalResponse, error) {
	return &pb.DeclineProposalResponse{}, amend(c, request.Id, func(p *proposal, _ *pb.Motion) error {
		number := c.Account.Member.Account
		switch {
		case slices.Contains(p.change.GetCommittee().GetAccounts(), number):
			p.State, p.Reason = pb.ProposalState_PROPOSAL_STATE_DECLINED, seatName(number)+" declined a seat."
		case len(p.Signings) > 0 && slices.Contains(p.Signings[0].Accounts, number):
			if err := decline(p.Proposal, p.Signings[0], slices.Index(p.Signings[0].Accounts, number)); err != nil {
				return err
			}
		default:
			return errNotAsked
		}
		return c.Record(&pb.LogEntry{Event: "proposalDeclined", Text: kindOf(p.change)})
	})
}

var errNotAsked = contract.Refuse(contract.Forbidden, "This proposal asks nothing of you now.")

func getProposal(c *core.Call, request *pb.GetProposalRequest) (*pb.GetProposalResponse, error) {
	p, motion, err := loadProposal(c, request.Id)
	if err != nil {
		return nil, err
	}
	motion.Whole = nil
	facts := c.Library.Facts
	response := &pb.GetProposalResponse{Proposal: p.Proposal, Motion: motion, Currency: facts.Currency, Decimals: facts.Decimals}
	if c.BySteward() {
		if p.Proposer != c.Account.Member.Account {
			return nil, errNoSuchProposal
		}
		return response, nil
	}
	numbers := []string{p.Proposer}
	for _, number := range accountsIn(p.change) {
		numbers = append(numbers, *number)
	}
	for _, signing := range p.Signings {
		key, err := core.LoadNamed[pb.EpochKey](c, p.keyOf(signing))
		if err != nil {
			return nil, err
		}
		response.Keys, numbers = append(response.Keys, key), append(numbers, signing.Accounts...)
	}
	if response.Names, err = namesOf(c, numbers); err != nil || p.Formation == nil {
		return response, err
	}
	return response, describeFormation(c, p, response)
}

func namesOf(c *core.Call, numbers []string) (map[string]string, error) {
	names := map[string]string{}
	for _, number := range numbers {
		account, err := c.LoadAccount(number)
		if err != nil {
			return nil, err
		}
		if names[number], err = c.NameOf(account); err != nil {
			return nil, err
		}
	}
	return names, nil
}

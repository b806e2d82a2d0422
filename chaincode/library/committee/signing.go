package committee

import (
	"crypto/sha256"
	"errors"
	"math/bits"
	"slices"

	"github.com/cloudflare/circl/sign/mldsa/mldsa44"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores/threshold"
)

func init() { core.Handle(sendSigningRound, restartSigning, finishProposal) }

const muSize = len(threshold.Terms{}.Mu)

var errOutOfTurn = contract.Refuse(contract.Conflict, "That message is out of turn: it is in already, or its round has not begun or is over.")

func refuseEnvelope(cause error) error {
	return contract.Refuse(contract.BadInput, "The message is refused: %v.", cause)
}

func newSigning(key *threshold.Key, accounts, barred []string, mu []byte) *pb.Signing {
	signing := &pb.Signing{Epoch: key.Roster.Epoch, Threshold: uint32(key.Roster.T), Accounts: accounts, Mu: mu}
	for _, account := range barred {
		signing.Barred |= 1 << slices.Index(accounts, account)
	}
	signing.Runs = []*pb.Run{{Excluded: signing.Barred}}
	return signing
}

func presentRun(signing *pb.Signing) *pb.Run { return signing.Runs[len(signing.Runs)-1] }

func turnOf(run *pb.Run, member int) *pb.Turn {
	if at := slices.IndexFunc(run.Turns, func(turn *pb.Turn) bool { return turn.Member == uint32(member) }); at >= 0 {
		return run.Turns[at]
	}
	return nil
}

// isAnswered reports whether a run has all its responses.
func isAnswered(run *pb.Run) bool {
	return run.Id != nil && !slices.ContainsFunc(run.Turns, func(turn *pb.Turn) bool { return turn.Response == nil })
}

func leavesEnough(signing *pb.Signing, excluded uint32) bool {
	return len(signing.Accounts)-bits.OnesCount32(excluded|signing.Declined|signing.Barred) >= int(signing.Threshold)
}

// seatIn finds the signing of an epoch, which must be unfinished, and the caller's number in it.
func seatIn(c *core.Call, p *proposal, epoch uint32) (*pb.Signing, int, error) {
	for _, signing := range p.Signings {
		member := slices.Index(signing.Accounts, c.Account.Member.Account)
		switch {
		case signing.Epoch != epoch || member < 0 || signing.Barred>>member&1 == 1:
		case signing.Signature != nil:
			return nil, 0, errOutOfTurn
		default:
			return signing, member, nil
		}
	}
	return nil, 0, errNotAsked
}

// amendRun is [amend] for a step in the present run, by a member who has not declined.
func amendRun(c *core.Call, name *pb.RunName, step func(p *proposal, signing *pb.Signing, member int) error) error {
	return amend(c, name.GetId(), func(p *proposal, _ *pb.Motion) error {
		signing, member, err := seatIn(c, p, name.Epoch)
		switch {
		case err != nil:
			return err
		case signing.Declined>>member&1 == 1:
			return contract.Refuse(contract.Conflict, "You have declined this proposal.")
		case int(name.Counter) != len(signing.Runs)-1:
			return errOutOfTurn
		}
		return step(p, signing, member)
	})
}

func sendSigningRound(c *core.Call, request *pb.SendSigningRoundRequest) (*pb.SendSigningRoundResponse, error) {
	return &pb.SendSigningRoundResponse{}, amendRun(c, request.Run, func(p *proposal, signing *pb.Signing, member int) error {
		if request.Round == 1 {
			return takeApproval(c, p, signing, member, request.Message)
		}
		run := presentRun(signing)
		turn := turnOf(run, member)
		switch {
		case run.Id == nil || turn == nil:
			return errOutOfTurn
		case request.Round == 2 && turn.Reveal == nil:
			turn.Reveal = request.Message
		case request.Round == 3 && turn.Response == nil && !slices.ContainsFunc(run.Turns, func(t *pb.Turn) bool { return t.Reveal == nil }):
			turn.Response = request.Message
		default:
			return errOutOfTurn
		}
		return core.CheckSize("attachment's hash", request.Message, sha256.Size)
	})
}

// takeApproval adds a member to the line-up, and pins it once it is full.
func takeApproval(c *core.Call, p *proposal, signing *pb.Signing, member int, s1 []byte) error {
	run := presentRun(signing)
	if run.Id != nil || turnOf(run, member) != nil {
		return errOutOfTurn
	}
	key, err := loadKey(c, p.keyOf(signing))
	if err != nil {
		return err
	}
	terms := threshold.Terms{
		Mu: [muSize]byte(signing.Mu), Deadline: uint64(p.Deadline), Counter: uint32(len(signing.Runs) - 1), Excluded: uint8(run.Excluded),
	}
	if err := key.CheckApproval(terms, member, s1); err != nil {
		return refuseEnvelope(err)
	}
	if signing.Approved>>member&1 == 0 && signing == p.Signings[0] {
		if err := c.Record(&pb.LogEntry{Event: "proposalApproved", Text: kindOf(p.change)}); err != nil {
			return err
		}
	}
	signing.Approved |= 1 << member
	run.Turns = append(run.Turns, &pb.Turn{Member: uint32(member), Commitment: s1})
	if len(run.Turns) < int(signing.Threshold) {
		return nil
	}
	var lineUp [][]byte
	for _, turn := range run.Turns {
		lineUp = append(lineUp, turn.Commitment)
	}
	pin, _, err := key.SigningPin(terms, lineUp)
	if err != nil {
		return err
	}
	run.Id = pin.Run[:]
	if err := keepPin(c, pin); err != nil {
		return err
	}
	return countRun(c, key, p.Formation != nil)
}

// restartSigning lets a signer repeat a run that gave nothing, and each member cut a run short or change its members once.
func restartSigning(c *core.Call, request *pb.RestartSigningRequest) (*pb.RestartSigningResponse, error) {
	return &pb.RestartSigningResponse{}, amendRun(c, request.Run, func(p *proposal, signing *pb.Signing, member int) error {
		if request.Excluded>>len(signing.Accounts) != 0 || !leavesEnough(signing, request.Excluded) {
			return contract.Refuse(contract.BadInput, "At least %d members who have not declined must be left to sign.", signing.Threshold)
		}
		if run := presentRun(signing); !isAnswered(run) || turnOf(run, member) == nil || request.Excluded != run.Excluded {
			if signing.Restarted>>member&1 == 1 {
				return contract.Refuse(contract.Forbidden, "You have restarted this signature once. Another member must, or propose it again.")
			}
			signing.Restarted |= 1 << member
		}
		startRun(p.Proposal, signing, request.Excluded)
		return nil
	})
}

func startRun(p *pb.Proposal, signing *pb.Signing, excluded uint32) {
	if len(signing.Runs) == threshold.RunsPerApproval {
		fail(p, "No run gave a signature. Propose it again.")
		return
	}
	signing.Runs = append(signing.Runs, &pb.Run{Excluded: excluded | signing.Declined | signing.Barred})
}

func decline(p *pb.Proposal, signing *pb.Signing, member int) error {
	if signing.Signature != nil || (signing.Declined|signing.Barred)>>member&1 == 1 {
		return errOutOfTurn
	}
	run := presentRun(signing)
	signing.Declined |= 1 << member
	switch {
	case !leavesEnough(signing, 0):
		p.State = pb.ProposalState_PROPOSAL_STATE_DECLINED
	case !leavesEnough(signing, run.Excluded):
		startRun(p, signing, 0)
	case turnOf(run, member) != nil:
		startRun(p, signing, run.Excluded)
	}
	return nil
}

// finishProposal takes a signature from any run, and carries the proposal out.
func finishProposal(c *core.Call, request *pb.FinishProposalRequest) (*pb.FinishProposalResponse, error) {
	return &pb.FinishProposalResponse{}, amend(c, request.Id, func(p *proposal, motion *pb.Motion) error {
		signing, member, err := seatIn(c, p, request.Epoch)
		if err != nil {
			return err
		}
		key, err := loadKey(c, p.keyOf(signing))
		if err != nil {
			return err
		}
		if err := core.CheckSize("signature", request.Signature, mldsa44.SignatureSize); err != nil {
			return err
		}
		signing.Signature, signing.Reporter = request.Signature, c.Account.Member.Account
		switch {
		case p.Formation != nil:
			return finishHandover(c, p, key, request.Signature)
		case p.change.GetFile() != nil:
			// The enclave never has the file. So only a signer may report, and each device checks her.
			if !slices.ContainsFunc(signing.Runs, func(run *pb.Run) bool { return isAnswered(run) && turnOf(run, member) != nil }) {
				return errNotSigned
			}
		case !key.Verify(threshold.Action, actionMessage(c, p.Proposal, motion.Change), request.Signature):
			return errNotSigned
		}
		return carryOut(c, p)
	})
}

func carryOut(c *core.Call, p *proposal) error {
	done, err := tryProposal(c, p)
	if refusal, refused := errors.AsType[*contract.Refusal](err); refused {
		fail(p.Proposal, "It was approved, but its proposer can no longer do it. "+refusal.Message)
		return nil
	}
	if err != nil {
		return err
	}
	p.State = pb.ProposalState_PROPOSAL_STATE_DONE
	return done.keep()
}

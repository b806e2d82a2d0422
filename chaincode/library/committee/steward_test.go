package committee_test

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/committee"
)

// approve carries a change out as a signed proposal would.
func approve(proposer *Person, change *pb.Change) error {
	draft, err := committee.TryChange(proposer.Direct(), proposer.Account, change, nil)
	if err != nil {
		return err
	}
	return draft.Keep()
}

func payment(steward, payer *Person) *pb.Change {
	return &pb.Change{Kind: &pb.Change_Deposit{Deposit: steward.Buying(payer.Account, 1)}}
}

func TestTheStewardProposesOnlyPaymentsAndOnlyWhileItServes(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Stranger()
	w.Seat(&pb.Policy{Roles: true, Money: true})
	Must(0, approve(w.Founder, &pb.Change{Kind: &pb.Change_Steward{Steward: &pb.AppointStewardRequest{Keys: steward.StewardKeys()}}}))
	steward.Account = steward.Status().Member.Account

	kinds := (&pb.Change{}).ProtoReflect().Descriptor().Fields()
	for i := range kinds.Len() {
		change := &pb.Change{}
		change.ProtoReflect().Mutable(kinds.Get(i))
		Equal(t, committee.KindOf(change)+" is forbidden", CodeOf(approve(steward, change)) == contract.Forbidden, change.GetDeposit() == nil)
	}
	Must(0, approve(steward, payment(steward, p)))
	Equal(t, "months, and by the steward", fmt.Sprint(p.Status().Member.PaidThrough, w.Listed(false)[0].BySteward), "1 true")

	Do[pb.DismissStewardResponse](w.Founder, "dismissSteward", &pb.DismissStewardRequest{Account: steward.Account})
	Equal(t, "approved after its dismissal", CodeOf(approve(steward, payment(steward, p))), contract.Revoked)
}

func TestTheStewardReadsOnlyItsOwnProposalsAndHasRoomForMany(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	open := func(proposer *Person) *pb.GetProposalRequest {
		proposal := &pb.Proposal{
			Id: Random(committee.ProposalIDSize), Proposer: proposer.Account, State: pb.ProposalState_PROPOSAL_STATE_OPEN, Deadline: w.Now.Unix(),
		}
		Must(0, committee.StoreProposal(w.Direct(), proposal))
		Must(0, w.Direct().Store(committee.MotionKey(proposal.Id), &pb.Motion{Whole: Must(proto.Marshal(payment(proposer, p)))}))
		return &pb.GetProposalRequest{Id: proposal.Id}
	}
	own := open(steward)
	Equal(t, "names for the steward", len(Do[pb.GetProposalResponse](steward, "getProposal", own).Names), 0)
	Equal(t, "for the staff", Do[pb.GetProposalResponse](w.Founder, "getProposal", own).Names[p.Account], "A Member")
	steward.Refused("getProposal", open(w.Founder), contract.NotFound, "no such proposal")

	// A proposal that has room gets as far as the lack of a committee.
	next := &pb.ProposeRequest{Id: Random(committee.ProposalIDSize), Change: payment(steward, p)}
	for range committee.MaxOpenPayments - 1 {
		steward.Refused("propose", next, contract.NotFound, "no committee")
		open(steward)
	}
	steward.Refused("propose", next, contract.TooLarge, "at most 100 card payments")
}

func TestTheCommitteeSetsTheBankAndTheStewardsAllowance(t *testing.T) {
	w := NewWorld(t)
	steward := w.Steward()
	policy := &pb.Policy{Roles: true, Money: true, Allowance: 5}
	w.Seat(policy)
	raised := Changed(policy, func(p *pb.Policy) { p.Before, p.StewardAllowance = policy, 900 })
	Must(0, approve(w.Founder, &pb.Change{Kind: &pb.Change_Policy{Policy: raised}}))
	Equal(t, "allowances", fmt.Sprint(steward.Status().Allowance.Limit, w.Founder.Status().Allowance.Limit), "900 5")

	bank := func(text string) *pb.Change {
		return &pb.Change{Kind: &pb.Change_Bank{Bank: &pb.NewBankDetails{Bank: &pb.BankDetails{Text: text}}}}
	}
	Must(0, approve(w.Founder, bank("Routing 1")))
	Equal(t, "one that was overtaken", CodeOf(approve(w.Founder, bank("Routing 2"))), contract.Conflict)
	Equal(t, "details", w.Founder.Status().Facts.Bank.Text, "Routing 1")
}

func TestInvitationsWithMonthsWaitForTheCommittee(t *testing.T) {
	w := NewWorld(t)
	w.Seat(&pb.Policy{Months: true})
	w.Invite(&pb.NewInvitation{MemberNumber: "1"})
	request := Inviting(&pb.NewInvitation{MemberNumber: "2", Months: 6, FromNow: true}, &pb.NewInvitation{Months: 1})
	w.Founder.Refused("invite", request, contract.NeedsApproval, "with months")
	request.Held = true
	held, code := Do[pb.InviteResponse](w.Founder, "invite", request).Invitations, request.Invitations[0].Code
	w.Stranger().Refused("register", w.Joining(code), contract.Forbidden, "committee's approval")

	release := func(number string, months uint32) error {
		shown := []*pb.HeldInvitation{{Id: held[0].Id, MemberNumber: number, Months: months}, {Id: held[1].Id, Months: 1}}
		return approve(w.Founder, &pb.Change{Kind: &pb.Change_Invitations{Invitations: &pb.ReleaseInvitations{Invitations: shown}}})
	}
	Equal(t, "showing fewer months", CodeOf(release("2", 5)), contract.BadInput)
	Equal(t, "showing another number", CodeOf(release("3", 6)), contract.BadInput)
	Do[pb.WithdrawInvitationResponse](w.Founder, "withdrawInvitation", &pb.WithdrawInvitationRequest{Id: held[1].Id})
	w.NextMonth()
	Must(0, release("2", 6))
	Equal(t, "log", fmt.Sprint(w.NewestLogEntry().Event, w.NewestLogEntry().Count), "invitationsReleased1")
	Equal(t, "a second time", CodeOf(release("2", 6)), contract.Conflict)
	Equal(t, "paid through", w.Invitee(code).Status().Member.PaidThrough, 6)
	w.Stranger().Refused("register", w.Joining(request.Invitations[1].Code), contract.Forbidden, "withdrawn")
}

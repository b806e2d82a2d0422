package members_test

import (
	"bytes"
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
)

func stewardOf(w *World) *pb.Steward {
	return Do[pb.GetStewardResponse](w.Founder, "getSteward", &pb.GetStewardRequest{}).Steward
}

func appointing(p *Person) *pb.AppointStewardRequest {
	return &pb.AppointStewardRequest{Keys: p.StewardKeys()}
}

func TestALibraryIsFoundedWithAStewardThatIsNoMember(t *testing.T) {
	w := EmptyWorld(t)
	steward := w.Stranger()
	w.Founder = w.Stranger()
	Do[pb.FoundResponse](w.Founder, "found", Changed(w.Founder.Founding(), func(r *pb.FoundRequest) { r.Steward = steward.StewardKeys() }))
	number := stewardOf(w).Account
	Equal(t, "its account and roles", fmt.Sprint(steward.Status().Member.Account, steward.Status().Member.Roles), number+"[ROLE_STEWARD]")
	Equal(t, "members", len(Do[pb.ListMembersResponse](w.Founder, "listMembers", &pb.ListMembersRequest{}).Members), 1)
	for function, request := range map[string]proto.Message{
		"findMember":      &pb.FindMemberRequest{Account: number, EvenIfClosed: true},
		"setRoles":        &pb.SetRolesRequest{Account: number, Librarian: true},
		"setSuspended":    &pb.SetSuspendedRequest{Account: number, Suspended: true},
		"grantMonths":     &pb.GrantMonthsRequest{Account: number, Months: 1},
		"setMemberNumber": &pb.SetMemberNumberRequest{Account: number, MemberNumber: "1"},
		"offerRefund":     &pb.OfferRefundRequest{Account: number, Amount: 1},
		"issueDeposit":    w.Founder.Buying(number, 0),
	} {
		w.Founder.Refused(function, request, contract.NotFound, "No account")
	}
}

func TestAStewardNeedsKeysOfItsOwn(t *testing.T) {
	w := NewWorld(t)
	for _, holder := range []*Person{w.Reader(), w.Integrator()} {
		w.Founder.Refused("appointSteward", appointing(holder), contract.BadInput, "used in this library")
	}
	w.Founder.Refused("appointSteward", &pb.AppointStewardRequest{}, contract.BadInput, "public key")
	w.Founder.Refused("appointSteward", Changed(appointing(w.Stranger()), func(r *pb.AppointStewardRequest) { r.Keys.EncapsulationKey = nil }), contract.BadInput, "ML-KEM")
}

func TestADismissedStewardIsShutOutForGood(t *testing.T) {
	w := NewWorld(t)
	first := w.Steward()
	ticket := first.Access().Ticket
	Equal(t, "appointed again", Do[pb.AppointStewardResponse](w.Founder, "appointSteward", appointing(first)).Account, first.Account)
	w.AddBooks(1)

	second := w.Steward()
	first.Refused("getAccess", &pb.GetAccessRequest{}, contract.Revoked, "dismissed")
	first.Refused("register", first.Registration(), contract.Revoked, "dismissed")
	Equal(t, "the ticket stays", bytes.Equal(second.Access().Ticket, ticket), false)
	w.Founder.Refused("addBooks", w.NewBooks(1), contract.Conflict, "")
	w.Founder.Refused("appointSteward", appointing(first), contract.BadInput, "needs new ones")
	w.Founder.Refused("dismissSteward", &pb.DismissStewardRequest{Account: first.Account}, contract.Conflict, "in the meantime")

	w.Seat(&pb.Policy{Roles: true})
	for range 2 {
		Do[pb.DismissStewardResponse](w.Founder, "dismissSteward", &pb.DismissStewardRequest{Account: second.Account})
	}
	Equal(t, "steward", stewardOf(w), nil)
	Equal(t, "log", w.NewestLogEntry().Event, "stewardDismissed")
	w.Founder.Refused("appointSteward", appointing(w.Stranger()), contract.NeedsApproval, "steward")
}

func TestTheStewardEndsOnlyAMonthThatIsDue(t *testing.T) {
	w := NewWorld(t)
	steward := w.Steward()
	w.AddBooks(1)
	due := Changed(w.Rotation(), func(r *pb.StartRotationRequest) { r.Early = false })
	steward.Refused("startRotation", due, contract.BadInput, "not due")
	steward.Refused("startRotation", Changed(due, func(r *pb.StartRotationRequest) { r.Early = true }), contract.Forbidden, "that is due")
	steward.Refused("startRotation", Changed(due, func(r *pb.StartRotationRequest) { r.SameMonth = true }), contract.Forbidden, "that is due")
	steward.Refused("writeShelf", w.FreshShelf(0), contract.Conflict, "that lags")

	w.On("2027-06-15")
	Do[pb.StartRotationResponse](steward, "startRotation", due)
	Do[pb.WriteShelfResponse](steward, "writeShelf", w.FreshShelf(0))
	entry := w.NewestLogEntry()
	Equal(t, "log", fmt.Sprint(entry.StaffName, " ", entry.Event, entry.Count), "The steward monthStarted2")
	// However long it was away, one month ends.
	steward.Refused("startRotation", &pb.StartRotationRequest{Generation: 3}, contract.BadInput, "not due")
}

func TestNeitherARationNorARetiredAlgorithmStopsTheSteward(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	Must(0, w.Founder.SwapAlgorithm())
	Do[pb.RetireAlgorithmsResponse](w.Founder, "retireAlgorithms", &pb.RetireAlgorithmsRequest{Algorithms: []enclavepb.SignatureAlgorithm{DefaultAlgorithm}})
	for range 25 {
		steward.Records(steward.Buying(p.Account, 1))
	}
	Equal(t, "paid through", p.Status().Member.PaidThrough, 25)
}

func TestAPassNamesItsSenderAndOneMessage(t *testing.T) {
	w := NewWorld(t)
	p, request := w.Reader(), &pb.GetStewardRequest{MessageHash: Random(32)}
	Equal(t, "a pass for no steward", len(Do[pb.GetStewardResponse](p, "getSteward", request).Pass), 0)
	w.Steward()
	// She must be able to cancel her card's subscription.
	w.Suspend(p)
	want := &pb.StewardPass{Account: p.Account, Roles: []pb.Role{pb.Role_ROLE_READER}, MessageHash: request.MessageHash, ExpiresAt: w.Now.Unix() + 600}
	Equal(t, "pass", proto.Equal(Decode[pb.StewardPass](Do[pb.GetStewardResponse](p, "getSteward", request).Pass), want), true)
	p.Refused("getSteward", &pb.GetStewardRequest{MessageHash: Random(33)}, contract.BadInput, "hash")
}

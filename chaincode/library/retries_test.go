package library_test

import (
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library"
)

func TestAnActionIDKeepsItsFirstOutcome(t *testing.T) {
	w := NewWorld(t)
	colleague, id := w.Reader(), Random(contract.ActionIDSize)
	outcome := func(p *Person) *pb.Outcome {
		return Do[pb.GetOutcomeResponse](p, "getOutcome", &pb.GetOutcomeRequest{ActionId: id}).Outcome
	}
	Equal(t, "before", outcome(w.Founder), nil)
	w.Founder.ActionID = id
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: colleague.Account})
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: colleague.Account, Librarian: true})
	Equal(t, "roles", len(colleague.Status().Member.Roles), 1)
	Equal(t, "after", outcome(w.Founder).Function, "setRoles")
	Equal(t, "for another account", outcome(colleague), nil)
	w.Founder.Refused("pay", &pb.PayRequest{}, contract.BadInput, "another action")
}

func TestAReservedIDKeepsItsFirstNoteAndShutsOutALateWrite(t *testing.T) {
	w := NewWorld(t)
	reader, id := w.Reader(), Random(contract.ActionIDSize)
	for _, note := range []string{"first", "second"} {
		w.Founder.ActionID = id
		kept := Do[pb.ReserveIdResponse](w.Founder, "reserveId", &pb.ReserveIdRequest{Note: []byte(note)})
		Equal(t, "note", string(kept.Note), "first")
	}
	w.Founder.ActionID = id
	w.Founder.Refused("grantMonths", &pb.GrantMonthsRequest{Account: reader.Account, Months: 1}, contract.BadInput, "another action")
	Equal(t, "months", reader.Status().Member.PaidThrough, 0)
	reader.Refused("reserveId", &pb.ReserveIdRequest{Note: Random(library.MaxNoteSize + 1)}, contract.TooLarge, "note")
	Equal(t, "a reader's reservations", w.Takes(func() error { return reader.Try("reserveId", &pb.ReserveIdRequest{}) }), 20)
}

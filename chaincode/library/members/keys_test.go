package members_test

import (
	"bytes"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
)

func TestNewKeysTakeTheAccountFromTheOldOnes(t *testing.T) {
	w := NewWorld(t)
	old, next, other := w.Payer(5000).Subscribed(1), w.Stranger(), w.Reader()
	old.Refused("replaceKeys", old.HandOver(next), contract.Forbidden, "second key")
	old.With(other).Refused("replaceKeys", old.HandOver(other), contract.BadInput, "used in this library")
	other.With(next).Refused("replaceKeys", old.HandOver(next), contract.Forbidden, "for your account")

	change := old.With(next)
	change.ActionID = Random(contract.ActionIDSize)
	for range 2 {
		Do[pb.ReplaceKeysResponse](change, "replaceKeys", old.HandOver(next))
	}
	Equal(t, "the new keys read", len(next.Access().Seeds), 1)
	next.Account = next.Status().Member.Account
	Equal(t, "account", next.Account, old.Account)
	old.Refused("getAccess", &pb.GetAccessRequest{}, contract.Revoked, "replaced")
	old.Refused("register", old.Registration(), contract.Revoked, "replaced")
	old.With(w.Stranger()).Refused("replaceKeys", old.HandOver(old), contract.Revoked, "replaced")
	next.With(old).Refused("replaceKeys", next.HandOver(old), contract.BadInput, "used in this library")
}

func TestASecondKeyIsRefusedWhereNoneIsAskedFor(t *testing.T) {
	w := NewWorld(t)
	w.Reader().With(w.Founder).Refused("getLog", &pb.GetLogRequest{}, contract.Forbidden, "exactly one key")
}

func TestAClosedAccountLeavesNoName(t *testing.T) {
	w := NewWorld(t)
	w.Founder.Refused("closeAccount", &pb.CloseAccountRequest{}, contract.Forbidden, "last librarian")
	p := w.Stranger()
	p.Account = Do[pb.RegisterResponse](p, "register", Changed(p.Registration(), func(r *pb.RegisterRequest) { r.Name = "Quillon" })).Account
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account, Librarian: true})
	Equal(t, "in the log before", w.NewestLogEntry().AccountName, "Quillon")

	Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
	for key, value := range w.State {
		Equal(t, key+" holds her name", bytes.Contains(value, []byte("Quillon")), false)
	}
	p.Refused("getStatus", &pb.GetStatusRequest{}, contract.Revoked, "closed")
	w.Founder.Refused("findMember", &pb.FindMemberRequest{Account: p.Account}, contract.NotFound, "closed")
	w.Founder.Refused("setRoles", &pb.SetRolesRequest{Account: w.Founder.Account, Treasurer: true}, contract.Forbidden, "last librarian")
}

package library

import (
	"bytes"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func (p *person) handOver(next *person) *pb.ReplaceKeysRequest {
	return &pb.ReplaceKeysRequest{Account: p.account, EncapsulationKey: next.kem.EncapsulationKey().Bytes(), FormerKeys: random(200)}
}

func TestNewKeysTakeTheAccountFromTheOldOnes(t *testing.T) {
	w := newWorld(t)
	old, next, other := w.payer(5000).subscribed(1), w.stranger(), w.reader()
	old.refused("replaceKeys", old.handOver(next), contract.Forbidden, "second key")
	old.with(other).refused("replaceKeys", old.handOver(other), contract.BadInput, "used in this library")
	other.with(next).refused("replaceKeys", old.handOver(next), contract.Forbidden, "for your account")

	change := old.with(next)
	change.actionID = random(contract.ActionIDSize)
	for range 2 {
		do[pb.ReplaceKeysResponse](change, "replaceKeys", old.handOver(next))
	}
	equal(t, "the new keys read", len(next.access().Seeds), 1)
	next.account = next.status().Member.Account
	equal(t, "account", next.account, old.account)
	old.refused("getAccess", &pb.GetAccessRequest{}, contract.Revoked, "replaced")
	old.refused("register", old.registration(), contract.Revoked, "replaced")
	old.with(w.stranger()).refused("replaceKeys", old.handOver(old), contract.Revoked, "replaced")
	next.with(old).refused("replaceKeys", next.handOver(old), contract.BadInput, "used in this library")
}

func TestASecondKeyIsRefusedWhereNoneIsAskedFor(t *testing.T) {
	w := newWorld(t)
	w.reader().with(w.founder).refused("getLog", &pb.GetLogRequest{}, contract.Forbidden, "exactly one key")
}

func TestAClosedAccountLeavesNoName(t *testing.T) {
	w := newWorld(t)
	w.founder.refused("closeAccount", &pb.CloseAccountRequest{}, contract.Forbidden, "last librarian")
	p := w.stranger()
	p.account = do[pb.RegisterResponse](p, "register", changed(p.registration(), func(r *pb.RegisterRequest) { r.Name = "Quillon" })).Account
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account, Librarian: true})
	equal(t, "in the log before", w.newestLogEntry().AccountName, "Quillon")

	do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
	for key, value := range w.state {
		equal(t, key+" holds her name", bytes.Contains(value, []byte("Quillon")), false)
	}
	p.refused("getStatus", &pb.GetStatusRequest{}, contract.Revoked, "closed")
	w.founder.refused("findMember", &pb.FindMemberRequest{Account: p.account}, contract.NotFound, "closed")
	w.founder.refused("setRoles", &pb.SetRolesRequest{Account: w.founder.account, Treasurer: true}, contract.Forbidden, "last librarian")
}

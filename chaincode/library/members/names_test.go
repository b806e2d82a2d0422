package members_test

import (
	"bytes"
	"slices"
	"testing"

	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
)

func nameKeysInUse(w *World) [][]byte {
	return Do[pb.ListNameKeysResponse](w.Stranger(), "listNameKeys", &pb.ListNameKeysRequest{}).Ids
}

func erasedNameKeys(w *World, cursor int) [][]byte {
	return Do[pb.ListErasedNameKeysResponse](w.Stranger(), "listErasedNameKeys", &pb.ListErasedNameKeysRequest{Cursor: uint32(cursor)}).Ids
}

// wantShown checks every read that gives the name of a member with a deposit.
func wantShown(p *Person, name string) {
	p.Helper()
	members := Do[pb.ListMembersResponse](p.Founder, "listMembers", &pb.ListMembersRequest{}).Members
	for where, got := range map[string]string{
		"status":   p.Status().Member.Name,
		"found":    Do[pb.FindMemberResponse](p.Founder, "findMember", &pb.FindMemberRequest{Account: p.Account}).Member.Name,
		"listed":   members[slices.IndexFunc(members, func(m *pb.Member) bool { return m.Account == p.Account })].Name,
		"log":      p.NewestLogEntry().AccountName,
		"deposits": Do[pb.ListDepositsResponse](p.Founder, "listDeposits", &pb.ListDepositsRequest{}).Deposits[0].Name,
	} {
		Equal(p, where, got, name)
	}
}

func TestNoRecordHoldsANameAndALostKeyLeavesAMemberWithNone(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(TestPrice).Subscribed(1)
	wantShown(p, "A Member")
	for key, value := range w.State {
		Equal(t, "a name in "+key, bytes.Contains(value, []byte("A Member")), false)
	}
	clear(w.NameKeys)
	wantShown(p, "")
}

func TestANameThatAnEarlierReleaseStoredShowsUntilClosing(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(TestPrice).Subscribed(1)
	Must(0, core.Update(w.Direct(), core.AccountKey(p.Account), func(account *pb.AccountRecord) {
		account.Member.Name, account.SealedName = "Of Old", nil
	}))
	wantShown(p, "Of Old")
	Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
	Equal(t, "name in the log", w.NewestLogEntry().AccountName, "")
	Equal(t, "keys to erase", len(erasedNameKeys(w, 0)), 0)
}

func TestClosingListsTheNameKeyForErasure(t *testing.T) {
	w := NewWorld(t)
	var closed, listed [][]byte
	for range core.ListPageSize + 2 {
		p := w.Reader()
		id := Must(w.Direct().LoadAccount(p.Account)).SealedName.KeyId
		Equal(t, "in use", slices.ContainsFunc(nameKeysInUse(w), func(other []byte) bool { return bytes.Equal(other, id) }), true)
		Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
		closed = append(closed, id)
	}
	Equal(t, "keys in use", len(nameKeysInUse(w)), 1)
	for page := erasedNameKeys(w, 0); len(page) > 0; page = erasedNameKeys(w, len(listed)) {
		listed = append(listed, page...)
	}
	Equal(t, "listed in order", slices.EqualFunc(listed, closed, bytes.Equal), true)
	Equal(t, "from the middle of a page", len(erasedNameKeys(w, core.ListPageSize+1)), 1)
	Equal(t, "keys that the enclave remembers", len(w.NameKeys), 1)
}

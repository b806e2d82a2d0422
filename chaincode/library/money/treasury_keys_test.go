package money_test

import (
	"bytes"
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
	"rainforest/cores"
)

func TestANewTreasuryKeyGoesToEveryKeeperAndNobodyElse(t *testing.T) {
	w := NewWorld(t)
	stays, leaves := w.Treasurer(), w.Treasurer()
	overtaken, stale := w.Founder.KeyChange(), w.Referenced(stays.Account)
	w.Dismiss(leaves)
	w.Founder.Refused("shareTreasuryKeys", overtaken, contract.Conflict, "treasurers changed")
	for _, spoil := range []func(*pb.ShareTreasuryKeysRequest){
		func(r *pb.ShareTreasuryKeysRequest) { delete(r.Parcels, stays.Account) },
		func(r *pb.ShareTreasuryKeysRequest) { r.Parcels[leaves.Account] = KeysOf(2) },
	} {
		w.Founder.Refused("shareTreasuryKeys", Changed(w.Founder.KeyChange(), spoil), contract.Conflict, "treasurers changed")
	}
	stays.ChangeTreasuryKey()
	Equal(t, "her keys", fmt.Sprint(money.EpochsIn(w.Founder.Treasury().Parcels)), "[1 2]")
	w.Founder.Refused("issueDeposit", stale, contract.Conflict, "treasury key has changed")
	w.Founder.Refused("setRoles", &pb.SetRolesRequest{Account: leaves.Account, Treasurer: true, TreasuryKey: KeysOf(1)}, contract.Conflict, "treasury key has changed")
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", w.Referenced(stays.Account))
}

func TestASeatBringsNoKeyToADismissedTreasurer(t *testing.T) {
	w := NewWorld(t)
	seated, former := w.Librarian(), w.Treasurer()
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: former.Account, Librarian: true})
	w.Seat(&pb.Policy{}, seated.Account, former.Account)
	parcels := w.Founder.KeyChange().Parcels
	Equal(t, "held back for a member", parcels[seated.Account] != nil, true)
	Equal(t, "and for the former treasurer", parcels[former.Account] != nil, false)
	seated.Refused("getTreasury", &pb.GetTreasuryRequest{}, contract.Forbidden, "treasurer")
}

func TestOnlyTheCodesOfHerTimeAreExposed(t *testing.T) {
	w := NewWorld(t)
	opening := cores.DepositOpening(Random(32), 1)
	w.GiftCode(opening)
	w.Dismiss(w.Treasurer())
	w.Founder.ChangeTreasuryKey()
	w.GiftCode(opening)
	listed := w.Listed(true)
	Equal(t, "the later and the earlier", fmt.Sprint(listed[0].Exposed, listed[1].Exposed), "false true")
}

func TestEarlierDepositsAreTaggedBeforeAReferenceIsTaken(t *testing.T) {
	w := NewWorld(t)
	p, other, tag := w.Reader(), w.Reader(), Random(money.ReferenceTagSize)
	var ids [][]byte
	for i := range money.MaxTagsAtOnce + 3 {
		request := w.Referenced([]string{p.Account, other.Account}[i%2])
		Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", request)
		ids = append(ids, request.Deposit.Id)
	}
	Do[pb.VoidDepositResponse](w.Founder, "voidDeposit", &pb.VoidDepositRequest{Id: ids[0]})
	// As format 2 left a library.
	founder := Must(core.LoadNamed[pb.AccountRecord](w.Direct(), core.AccountKey(w.Founder.Account)))
	founder.TreasuryKey = AnyParcel()
	w.State[core.AccountKey(w.Founder.Account)] = Must(proto.Marshal(founder))
	delete(w.State, money.TreasuryStateKey)
	delete(w.State, money.KeeperKey(w.Founder.Account))

	w.Founder.Refused("issueDeposit", w.Referenced(p.Account, tag), contract.Conflict, "must be changed first")
	w.Founder.ChangeTreasuryKey()
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", w.Referenced(p.Account))
	for untagged := w.Founder.Treasury().Untagged; untagged > 0; untagged = w.Founder.Treasury().Untagged {
		w.Founder.Refused("issueDeposit", w.Referenced(p.Account, tag), contract.Conflict, "tagged first")
		request := &pb.TagReferencesRequest{Untagged: untagged, KeyEpoch: 1}
		for _, listed := range Do[pb.ListDepositsResponse](w.Founder, "listDeposits", &pb.ListDepositsRequest{Untagged: true}).Deposits {
			request.Tags = append(request.Tags, nil)
			if bytes.Equal(listed.Id, ids[0]) || bytes.Equal(listed.Id, ids[1]) || bytes.Equal(listed.Id, ids[money.MaxTagsAtOnce+2]) {
				request.Tags[len(request.Tags)-1] = tag
			}
		}
		Do[pb.TagReferencesResponse](w.Founder, "tagReferences", request)
		w.Founder.Refused("tagReferences", request, contract.Conflict, "just tagged")
	}
	w.Founder.ChangeTreasuryKey()
	for account, first := range map[string][]byte{p.Account: ids[money.MaxTagsAtOnce+2], other.Account: ids[1]} {
		repeat := Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", w.Referenced(account, Random(money.ReferenceTagSize), tag))
		Equal(t, "her own deposit that stands", string(repeat.FirstId), string(first))
	}
}

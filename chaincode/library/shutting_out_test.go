package library

import (
	"bytes"
	"fmt"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

func keysOf(epochs ...uint32) *pb.Parcel {
	parcel := anyParcel()
	parcel.Epochs, parcel.Ciphertext = epochs, random(len(epochs)*keySize+parcelTagSize)
	return parcel
}

func (w *world) treasuryEpoch() uint32 { return must(w.direct().loadTreasury()).Epoch }

func (p *person) treasury() *pb.GetTreasuryResponse {
	p.Helper()
	return do[pb.GetTreasuryResponse](p, "getTreasury", &pb.GetTreasuryRequest{})
}

func (p *person) keyChange() *pb.ShareTreasuryKeysRequest {
	treasury := p.treasury()
	request := &pb.ShareTreasuryKeysRequest{Revision: treasury.Revision, Change: true, Parcels: map[string]*pb.Parcel{}}
	for _, keeper := range treasury.Keepers {
		request.Parcels[keeper.Account] = keysOf(treasury.Epoch + 1)
	}
	return request
}

func (p *person) changeTreasuryKey() {
	do[pb.ShareTreasuryKeysResponse](p, "shareTreasuryKeys", p.keyChange())
}

func (w *world) treasurer() *person {
	p := w.reader()
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account, Treasurer: true, TreasuryKey: keysOf(w.treasuryEpoch())})
	return p
}

func (w *world) subscriber() *person {
	p := w.reader()
	do[pb.GrantMonthsResponse](w.founder, "grantMonths", &pb.GrantMonthsRequest{Account: p.account, Months: 1})
	return p
}

func (w *world) suspend(p *person) {
	do[pb.SetSuspendedResponse](w.founder, "setSuspended", &pb.SetSuspendedRequest{Account: p.account, Suspended: true})
}

func (w *world) changeSeed() {
	request := changed(w.rotation(), func(r *pb.StartRotationRequest) { r.SameMonth = true })
	for id := range do[pb.StartRotationResponse](w.founder, "startRotation", request).Shelves {
		w.writeShelf(id)
	}
}

func (w *world) dismiss(p *person) {
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: p.account})
}

func (w *world) referenced(account string, tags ...[]byte) *pb.IssueDepositRequest {
	request := w.depositFor(account, cores.DepositOpening(random(32), 1))
	request.ReferenceTags = tags
	return request
}

func TestWhoeverIsShutOutLeavesOwedTheKeysThatSheHas(t *testing.T) {
	closes := func(_ *world, p *person) { do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{}) }
	replacesKeys := func(w *world, p *person) {
		next := w.stranger()
		do[pb.ReplaceKeysResponse](p.with(next), "replaceKeys", p.handOver(next))
	}
	movedOut := func(w *world) *person {
		p := w.subscriber()
		do[pb.MoveMonthsResponse](w.founder, "moveMonths", &pb.MoveMonthsRequest{From: p.account, To: w.reader().account})
		return p
	}
	for name, row := range map[string]struct {
		who             func(*world) *person
		act             func(*world, *person)
		books, treasury bool
	}{
		"a subscriber is suspended":      {(*world).subscriber, (*world).suspend, true, false},
		"one whose months moved is":      {movedOut, (*world).suspend, true, false},
		"one who never had the seed is":  {(*world).reader, (*world).suspend, false, false},
		"a subscriber replaces her keys": {(*world).subscriber, replacesKeys, false, false},
		"a librarian is removed":         {(*world).librarian, (*world).dismiss, true, false},
		"a librarian closes her account": {(*world).librarian, closes, true, false},
		"a librarian replaces her keys":  {(*world).librarian, replacesKeys, true, false},
		"a treasurer is removed":         {(*world).treasurer, (*world).dismiss, false, true},
		"a treasurer closes her account": {(*world).treasurer, closes, false, true},
		"a treasurer replaces her keys":  {(*world).treasurer, replacesKeys, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			p, ticket := row.who(w), w.founder.access().Ticket
			row.act(w, p)
			equal(t, "the ticket has ended", !bytes.Equal(w.founder.access().Ticket, ticket), row.books)
			_, err := w.founder.send("addBooks", must(proto.Marshal(w.newBooks(1))))
			equal(t, "a book is refused", codeOf(err) == contract.Conflict, row.books)
			equal(t, "a change of the treasury key is owed", w.founder.treasury().ChangeOwed, row.treasury)
			_, err = w.founder.send("issueDeposit", must(proto.Marshal(w.referenced(w.founder.account))))
			equal(t, "a deposit is refused", codeOf(err) == contract.Conflict, row.treasury)
			_, err = w.founder.send("issueGifts", must(proto.Marshal(w.giftFor(w.stranger(), cores.DepositOpening(random(32), 1)))))
			equal(t, "a gift code is refused", codeOf(err) == contract.Conflict, row.treasury)
		})
	}
}

func TestEachSuspensionEndsTheTicketUntilARotationSettlesThem(t *testing.T) {
	w := newWorld(t)
	first, second := w.subscriber(), w.subscriber()
	w.suspend(first)
	interim := second.access().Ticket
	w.suspend(second)
	w.founder.refused("getShelf", &pb.GetShelfRequest{Ticket: interim}, contract.NotSubscribed, "ticket")
	w.changeSeed()
	w.addBooks(1)
}

func TestANewTreasuryKeyGoesToEveryKeeperAndNobodyElse(t *testing.T) {
	w := newWorld(t)
	stays, leaves := w.treasurer(), w.treasurer()
	overtaken, stale := w.founder.keyChange(), w.referenced(stays.account)
	w.dismiss(leaves)
	w.founder.refused("shareTreasuryKeys", overtaken, contract.Conflict, "treasurers changed")
	for _, spoil := range []func(*pb.ShareTreasuryKeysRequest){
		func(r *pb.ShareTreasuryKeysRequest) { delete(r.Parcels, stays.account) },
		func(r *pb.ShareTreasuryKeysRequest) { r.Parcels[leaves.account] = keysOf(2) },
	} {
		w.founder.refused("shareTreasuryKeys", changed(w.founder.keyChange(), spoil), contract.Conflict, "treasurers changed")
	}
	stays.changeTreasuryKey()
	equal(t, "her keys", fmt.Sprint(epochsIn(w.founder.treasury().Parcels)), "[1 2]")
	w.founder.refused("issueDeposit", stale, contract.Conflict, "treasury key has changed")
	w.founder.refused("setRoles", &pb.SetRolesRequest{Account: leaves.account, Treasurer: true, TreasuryKey: keysOf(1)}, contract.Conflict, "treasury key has changed")
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", w.referenced(stays.account))
}

func TestASeatBringsNoKeyToADismissedTreasurer(t *testing.T) {
	w := newWorld(t)
	seated, former := w.librarian(), w.treasurer()
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: former.account, Librarian: true})
	w.seat(&pb.Policy{}, seated.account, former.account)
	parcels := w.founder.keyChange().Parcels
	equal(t, "held back for a member", parcels[seated.account] != nil, true)
	equal(t, "and for the former treasurer", parcels[former.account] != nil, false)
	seated.refused("getTreasury", &pb.GetTreasuryRequest{}, contract.Forbidden, "treasurer")
}

func TestOnlyTheCodesOfHerTimeAreExposed(t *testing.T) {
	w := newWorld(t)
	opening := cores.DepositOpening(random(32), 1)
	w.giftCode(opening)
	w.dismiss(w.treasurer())
	w.founder.changeTreasuryKey()
	w.giftCode(opening)
	listed := w.listed(true)
	equal(t, "the later and the earlier", fmt.Sprint(listed[0].Exposed, listed[1].Exposed), "false true")
}

func TestEarlierDepositsAreTaggedBeforeAReferenceIsTaken(t *testing.T) {
	w := newWorld(t)
	p, other, tag := w.reader(), w.reader(), random(referenceTagSize)
	var ids [][]byte
	for i := range maxTagsAtOnce + 3 {
		request := w.referenced([]string{p.account, other.account}[i%2])
		do[pb.IssueDepositResponse](w.founder, "issueDeposit", request)
		ids = append(ids, request.Deposit.Id)
	}
	do[pb.VoidDepositResponse](w.founder, "voidDeposit", &pb.VoidDepositRequest{Id: ids[0]})
	// As format 2 left a library.
	founder := must(loadNamed[pb.AccountRecord](w.direct(), accountKey(w.founder.account)))
	founder.TreasuryKey = anyParcel()
	w.state[accountKey(w.founder.account)] = must(proto.Marshal(founder))
	delete(w.state, treasuryStateKey)
	delete(w.state, keeperKey(w.founder.account))

	w.founder.refused("issueDeposit", w.referenced(p.account, tag), contract.Conflict, "must be changed first")
	w.founder.changeTreasuryKey()
	do[pb.IssueDepositResponse](w.founder, "issueDeposit", w.referenced(p.account))
	for untagged := w.founder.treasury().Untagged; untagged > 0; untagged = w.founder.treasury().Untagged {
		w.founder.refused("issueDeposit", w.referenced(p.account, tag), contract.Conflict, "tagged first")
		request := &pb.TagReferencesRequest{Untagged: untagged, KeyEpoch: 1}
		for _, listed := range do[pb.ListDepositsResponse](w.founder, "listDeposits", &pb.ListDepositsRequest{Untagged: true}).Deposits {
			request.Tags = append(request.Tags, nil)
			if bytes.Equal(listed.Id, ids[0]) || bytes.Equal(listed.Id, ids[1]) || bytes.Equal(listed.Id, ids[maxTagsAtOnce+2]) {
				request.Tags[len(request.Tags)-1] = tag
			}
		}
		do[pb.TagReferencesResponse](w.founder, "tagReferences", request)
		w.founder.refused("tagReferences", request, contract.Conflict, "just tagged")
	}
	w.founder.changeTreasuryKey()
	for account, first := range map[string][]byte{p.account: ids[maxTagsAtOnce+2], other.account: ids[1]} {
		repeat := do[pb.IssueDepositResponse](w.founder, "issueDeposit", w.referenced(account, random(referenceTagSize), tag))
		equal(t, "her own deposit that stands", string(repeat.FirstId), string(first))
	}
}

// asEarlierFormat leaves the month seed as formats 1 and 2 stored it.
func (w *world) asEarlierFormat() {
	library := decode[pb.LibraryRecord](w.state[libraryKey])
	library.Seed.CountsShutOuts = false
	w.state[libraryKey] = must(proto.Marshal(library))
}

func TestASeedOfAnEarlierFormatOwesOneChange(t *testing.T) {
	w := newWorld(t)
	reader := w.subscriber()
	ticket := reader.access().Ticket
	w.asEarlierFormat()
	equal(t, "her ticket", string(reader.access().Ticket), string(ticket))
	w.founder.refused("addBooks", w.newBooks(1), contract.Conflict, "upgraded")
	w.changeSeed()
	w.addBooks(1)
}

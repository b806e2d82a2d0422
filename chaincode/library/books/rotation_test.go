package books_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func TestAShelfIsUpdatedThreeTimesAndThenRefreshed(t *testing.T) {
	w := NewWorld(t)
	w.AddBooks(3)
	w.StartRotation()
	Equal(t, "with arrivals", w.Lagging(), "update [], write [0]")
	w.Founder.Refused("updateShelves", w.Update(0), contract.Conflict, "arrivals")
	w.WriteShelf(0)
	for range cores.TDUEMaxHops {
		w.StartRotation()
		Equal(t, "shelved", w.Lagging(), "update [0], write []")
		Do[pb.UpdateShelvesResponse](w.Founder, "updateShelves", w.Update(0, 0))
		opened := Must(cores.TDUEDecrypt(w.Founder.Access().Seeds[0].Seed, w.Shelf(0).Ciphertext))
		Equal(t, "keys", string(opened), string(ShelvedKeys))
	}
	w.StartRotation()
	Equal(t, "worn", w.Lagging(), "update [], write [0]")
	w.Founder.Refused("updateShelves", w.Update(0), contract.Conflict, "worn")
	w.Founder.Refused("updateShelves", w.Update(make([]uint32, 9)...), contract.TooLarge, "shelves in one update")
}

func TestTheOldSeedLastsUntilNothingLags(t *testing.T) {
	w := NewWorld(t)
	w.AddBooks(books.SlotsPerShelf + 1)
	old := w.Founder.Access().Seeds[0].Seed
	w.StartRotation()
	w.WriteShelf(1)
	Equal(t, "seeds while a shelf lags", string(w.Founder.Access().Seeds[1].Seed), string(old))
	w.Founder.Refused("startRotation", w.Rotation(), contract.Conflict, "not finished")
	w.WriteShelf(0)
	for key, value := range w.State {
		if bytes.Contains(value, old) || key == books.TokenKey || strings.Contains(key, "arrivals") {
			t.Errorf("%s outlived the rotation", key)
		}
	}
}

func TestARotationShutsOutWhoDidNotRenew(t *testing.T) {
	w := NewWorld(t)
	w.AddBooks(1)
	one, two := w.Payer(5000), w.Payer(5000).Subscribed(2)
	oldTicket := one.Subscribed(1).Access().Ticket

	withinMonth := Changed(w.Rotation(), func(r *pb.StartRotationRequest) { r.SameMonth = true })
	Do[pb.StartRotationResponse](w.Founder, "startRotation", withinMonth)
	w.WriteShelf(0)
	Equal(t, "within the month", one.Access().Seeds[0].Generation, 2)
	one.Refused("getShelf", &pb.GetShelfRequest{Ticket: oldTicket}, contract.NotSubscribed, "ticket")

	w.StartRotation()
	one.Refused("getAccess", &pb.GetAccessRequest{}, contract.NotSubscribed, "ended")
	Equal(t, "paid ahead", two.Access().Seeds[0].Generation, 3)
	Equal(t, "renewed", one.Subscribed(1).Access().Seeds[0].Generation, 3)
}

func TestABadTokenIsRefused(t *testing.T) {
	w := NewWorld(t)
	request := w.Rotation()
	refused := func(code contract.Code, cause string, change func(*pb.StartRotationRequest)) {
		t.Helper()
		w.Founder.Refused("startRotation", Changed(request, change), code, cause)
	}
	refused(contract.Conflict, "just rotated", func(r *pb.StartRotationRequest) { r.Generation++ })
	refused(contract.BadInput, "does not lead", func(r *pb.StartRotationRequest) { r.Seed = Random(SeedSize) })
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Token[5000] ^= 1 })
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Token = nil })

	// No exported call makes a token to a chosen seed, so the ledger is told that this one was used.
	usedBefore := books.UsedKeyIDKey(cores.TDUEKeyID(Must(cores.TDUEPublicKey(request.Seed))))
	w.State[usedBefore] = []byte{core.StateVersion}
	w.Founder.Refused("startRotation", request, contract.BadInput, "used before")
	delete(w.State, usedBefore)
	Do[pb.StartRotationResponse](w.Founder, "startRotation", request)
	Equal(t, "it is recorded as used", len(w.State[usedBefore]), 1)
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Generation++ })
}

func TestNothingIsWrittenUnderAnOldKeyOrOverANewArrival(t *testing.T) {
	w := NewWorld(t)
	w.AddBooks(1)
	staleBooks, staleShelf, staleUpdate := w.NewBooks(1), w.FreshShelf(0), w.Update(0)
	w.StartRotation()
	w.Founder.Refused("addBooks", staleBooks, contract.Conflict, "rotated")
	w.Founder.Refused("writeShelf", staleShelf, contract.Conflict, "newest key")
	w.Founder.Refused("updateShelves", staleUpdate, contract.Conflict, "just rotated")

	shelf := w.FreshShelf(0)
	w.Founder.Refused("writeShelf", Changed(shelf, func(r *pb.WriteShelfRequest) { r.Ciphertext[3] = 1 }), contract.BadInput, "fresh")
	w.Founder.Refused("writeShelf", Changed(shelf, func(r *pb.WriteShelfRequest) { r.Ciphertext = nil }), contract.BadInput, "fresh")
	w.Founder.Refused("writeShelf", Changed(shelf, func(r *pb.WriteShelfRequest) { r.Id = 1 }), contract.NotFound, "shelf 1")
	w.Founder.Refused("writeShelf", Changed(shelf, func(r *pb.WriteShelfRequest) { r.Revision++ }), contract.Conflict, "changed")
	w.Founder.Refused("writeShelf", Changed(shelf, func(r *pb.WriteShelfRequest) { r.Revision-- }), contract.Conflict, "changed")

	w.WriteShelf(0)
	w.AddBooks(2)
	w.Founder.Refused("writeShelf", shelf, contract.Conflict, "changed")
	arrivals := w.Shelf(0).Arrivals
	Equal(t, "arrivals after shelving", fmt.Sprint(len(arrivals), arrivals[0].Slot), "2 1")
}

func TestBooksAddedDuringARotationStayArrivals(t *testing.T) {
	w := NewWorld(t)
	w.AddBooks(books.PageSize + 3)
	w.StartRotation()
	replacement, rival := w.FreshShelf(0), w.FreshShelf(0)
	w.AddBooks(books.PageSize)
	Do[pb.WriteShelfResponse](w.Founder, "writeShelf", replacement)
	w.Founder.Refused("writeShelf", rival, contract.Conflict, "changed")
	Equal(t, "lagging", w.Lagging(), "update [], write []")
	arrivals := w.Shelf(0).Arrivals
	Equal(t, "arrivals", fmt.Sprint(len(arrivals), arrivals[0].Slot), fmt.Sprint(books.PageSize, books.PageSize+3))

	w.StartRotation()
	Equal(t, "at the next rotation", w.Lagging(), "update [], write [0]")
	w.WriteShelf(0)
	Equal(t, "arrivals after it", len(w.Shelf(0).Arrivals), 0)
}

func TestEachSuspensionEndsTheTicketUntilARotationSettlesThem(t *testing.T) {
	w := NewWorld(t)
	first, second := w.Subscriber(), w.Subscriber()
	w.Suspend(first)
	interim := second.Access().Ticket
	w.Suspend(second)
	w.Founder.Refused("getShelf", &pb.GetShelfRequest{Ticket: interim}, contract.NotSubscribed, "ticket")
	w.ChangeSeed()
	w.AddBooks(1)
}

func TestASeedOfAnEarlierFormatOwesOneChange(t *testing.T) {
	w := NewWorld(t)
	reader := w.Subscriber()
	ticket := reader.Access().Ticket
	w.AsEarlierFormat()
	Equal(t, "her ticket", string(reader.Access().Ticket), string(ticket))
	w.Founder.Refused("addBooks", w.NewBooks(1), contract.Conflict, "upgraded")
	w.ChangeSeed()
	w.AddBooks(1)
}

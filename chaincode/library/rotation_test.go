package library

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

var shelvedKeys = bytes.Repeat([]byte("a key of thirty-two bytes each. "), 3)

func (w *world) rotation() *pb.StartRotationRequest {
	newest := w.founder.access().Seeds[0]
	seed, token, err := cores.TDUERotate(newest.Seed)
	return must(&pb.StartRotationRequest{Generation: newest.Generation + 1, Seed: seed, Token: token, Early: true}, err)
}

func (w *world) startRotation() {
	do[pb.StartRotationResponse](w.founder, "startRotation", w.rotation())
}

func (w *world) freshShelf(id uint32) *pb.WriteShelfRequest {
	publicKey := must(cores.TDUEPublicKey(w.founder.access().Seeds[0].Seed))
	return &pb.WriteShelfRequest{Id: id, Revision: w.shelf(id).Revision, Ciphertext: must(cores.TDUEEncrypt(publicKey, shelvedKeys))}
}

func (w *world) writeShelf(id uint32) {
	do[pb.WriteShelfResponse](w.founder, "writeShelf", w.freshShelf(id))
}

func (w *world) update(shelves ...uint32) *pb.UpdateShelvesRequest {
	return &pb.UpdateShelvesRequest{Generation: w.founder.status().Facts.Generation, Shelves: shelves}
}

func (w *world) lagging() string {
	rotation := do[pb.GetRotationResponse](w.founder, "getRotation", &pb.GetRotationRequest{})
	return fmt.Sprint("update ", rotation.ToUpdate, ", write ", rotation.ToWrite)
}

func TestAShelfIsUpdatedThreeTimesAndThenRefreshed(t *testing.T) {
	w := newWorld(t)
	w.addBooks(3)
	w.startRotation()
	equal(t, "with arrivals", w.lagging(), "update [], write [0]")
	w.founder.refused("updateShelves", w.update(0), contract.Conflict, "arrivals")
	w.writeShelf(0)
	for range cores.TDUEMaxHops {
		w.startRotation()
		equal(t, "shelved", w.lagging(), "update [0], write []")
		do[pb.UpdateShelvesResponse](w.founder, "updateShelves", w.update(0, 0))
		opened := must(cores.TDUEDecrypt(w.founder.access().Seeds[0].Seed, w.shelf(0).Ciphertext))
		equal(t, "keys", string(opened), string(shelvedKeys))
	}
	w.startRotation()
	equal(t, "worn", w.lagging(), "update [], write [0]")
	w.founder.refused("updateShelves", w.update(0), contract.Conflict, "worn")
	w.founder.refused("updateShelves", w.update(make([]uint32, 9)...), contract.TooLarge, "shelves in one update")
}

func TestTheOldSeedLastsUntilNothingLags(t *testing.T) {
	w := newWorld(t)
	w.addBooks(slotsPerShelf + 1)
	old := w.founder.access().Seeds[0].Seed
	w.startRotation()
	w.writeShelf(1)
	equal(t, "seeds while a shelf lags", string(w.founder.access().Seeds[1].Seed), string(old))
	w.founder.refused("startRotation", w.rotation(), contract.Conflict, "not finished")
	w.writeShelf(0)
	for key, value := range w.state {
		if bytes.Contains(value, old) || key == tokenKey || strings.Contains(key, "arrivals") {
			t.Errorf("%s outlived the rotation", key)
		}
	}
}

func TestARotationShutsOutWhoDidNotRenew(t *testing.T) {
	w := newWorld(t)
	w.addBooks(1)
	one, two := w.payer(5000), w.payer(5000).subscribed(2)
	oldTicket := one.subscribed(1).access().Ticket

	withinMonth := changed(w.rotation(), func(r *pb.StartRotationRequest) { r.SameMonth = true })
	do[pb.StartRotationResponse](w.founder, "startRotation", withinMonth)
	w.writeShelf(0)
	equal(t, "within the month", one.access().Seeds[0].Generation, 2)
	one.refused("getShelf", &pb.GetShelfRequest{Ticket: oldTicket}, contract.NotSubscribed, "ticket")

	w.startRotation()
	one.refused("getAccess", &pb.GetAccessRequest{}, contract.NotSubscribed, "ended")
	equal(t, "paid ahead", two.access().Seeds[0].Generation, 3)
	equal(t, "renewed", one.subscribed(1).access().Seeds[0].Generation, 3)
}

func TestABadTokenIsRefused(t *testing.T) {
	w := newWorld(t)
	request := w.rotation()
	refused := func(code contract.Code, cause string, change func(*pb.StartRotationRequest)) {
		t.Helper()
		w.founder.refused("startRotation", changed(request, change), code, cause)
	}
	refused(contract.Conflict, "just rotated", func(r *pb.StartRotationRequest) { r.Generation++ })
	refused(contract.BadInput, "does not lead", func(r *pb.StartRotationRequest) { r.Seed = random(seedSize) })
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Token[5000] ^= 1 })
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Token = nil })

	// No exported call makes a token to a chosen seed, so the ledger is told that this one was used.
	usedBefore := usedKeyIDKey(cores.TDUEKeyID(must(cores.TDUEPublicKey(request.Seed))))
	w.state[usedBefore] = []byte{stateVersion}
	w.founder.refused("startRotation", request, contract.BadInput, "used before")
	delete(w.state, usedBefore)
	do[pb.StartRotationResponse](w.founder, "startRotation", request)
	equal(t, "it is recorded as used", len(w.state[usedBefore]), 1)
	refused(contract.BadInput, "token is refused", func(r *pb.StartRotationRequest) { r.Generation++ })
}

func TestNothingIsWrittenUnderAnOldKeyOrOverANewArrival(t *testing.T) {
	w := newWorld(t)
	w.addBooks(1)
	staleBooks, staleShelf, staleUpdate := w.newBooks(1), w.freshShelf(0), w.update(0)
	w.startRotation()
	w.founder.refused("addBooks", staleBooks, contract.Conflict, "rotated")
	w.founder.refused("writeShelf", staleShelf, contract.Conflict, "newest key")
	w.founder.refused("updateShelves", staleUpdate, contract.Conflict, "just rotated")

	shelf := w.freshShelf(0)
	w.founder.refused("writeShelf", changed(shelf, func(r *pb.WriteShelfRequest) { r.Ciphertext[3] = 1 }), contract.BadInput, "fresh")
	w.founder.refused("writeShelf", changed(shelf, func(r *pb.WriteShelfRequest) { r.Ciphertext = nil }), contract.BadInput, "fresh")
	w.founder.refused("writeShelf", changed(shelf, func(r *pb.WriteShelfRequest) { r.Id = 1 }), contract.NotFound, "shelf 1")
	w.founder.refused("writeShelf", changed(shelf, func(r *pb.WriteShelfRequest) { r.Revision++ }), contract.Conflict, "changed")
	w.founder.refused("writeShelf", changed(shelf, func(r *pb.WriteShelfRequest) { r.Revision-- }), contract.Conflict, "changed")

	w.writeShelf(0)
	w.addBooks(2)
	w.founder.refused("writeShelf", shelf, contract.Conflict, "changed")
	arrivals := w.shelf(0).Arrivals
	equal(t, "arrivals after shelving", fmt.Sprint(len(arrivals), arrivals[0].Slot), "2 1")
}

func TestBooksAddedDuringARotationStayArrivals(t *testing.T) {
	w := newWorld(t)
	w.addBooks(pageSize + 3)
	w.startRotation()
	replacement, rival := w.freshShelf(0), w.freshShelf(0)
	w.addBooks(pageSize)
	do[pb.WriteShelfResponse](w.founder, "writeShelf", replacement)
	w.founder.refused("writeShelf", rival, contract.Conflict, "changed")
	equal(t, "lagging", w.lagging(), "update [], write []")
	arrivals := w.shelf(0).Arrivals
	equal(t, "arrivals", fmt.Sprint(len(arrivals), arrivals[0].Slot), fmt.Sprint(pageSize, pageSize+3))

	w.startRotation()
	equal(t, "at the next rotation", w.lagging(), "update [], write [0]")
	w.writeShelf(0)
	equal(t, "arrivals after it", len(w.shelf(0).Arrivals), 0)
}

package books

import (
	"bytes"
	"crypto/subtle"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(getShelf, writeShelf) }

const slotsPerShelf = 1024

var errShelfChanged = contract.Refuse(contract.Conflict, "The shelf changed while its replacement was being made.")

func shelfCount(c *core.Call) (uint32, error) {
	catalogue, err := loadCatalogue(c)
	return (catalogue.Slots + slotsPerShelf - 1) / slotsPerShelf, err
}

func findShelf(c *core.Call, id uint32) (*pb.ShelfRecord, error) {
	return core.Find[pb.ShelfRecord](c, shelfKey(id), contract.Refuse(contract.NotFound, "The library has no shelf %d.", id))
}

func storeShelf(c *core.Call, id uint32, shelf *pb.ShelfRecord) error {
	shelf.Revision++
	return c.Store(shelfKey(id), shelf)
}

// arrivalPages lists the keys of the pages that hold a shelf's arrivals.
func arrivalPages(id uint32, shelf *pb.ShelfRecord) (keys []string) {
	for slot := shelf.Shelved; slot < shelf.Filled; slot += pageSize - slot%pageSize {
		keys = append(keys, arrivalsKey(id, slot/pageSize))
	}
	return keys
}

func addArrival(c *core.Call, file *pb.TitleFile, wrappedKey []byte) error {
	key := arrivalsKey(file.Shelf, file.Slot/pageSize)
	page, err := core.LoadOrEmpty[pb.ArrivalsPage](c, key)
	if err != nil {
		return err
	}
	shelf, err := core.LoadOrEmpty[pb.ShelfRecord](c, shelfKey(file.Shelf))
	if err != nil {
		return err
	}
	page.Arrivals = append(page.Arrivals, &pb.Arrival{
		Slot: file.Slot, BookId: file.ContentId, Generation: c.Library.Seed.Generation, WrappedKey: wrappedKey,
	})
	shelf.Filled = file.Slot + 1
	if err := c.Store(key, page); err != nil {
		return err
	}
	return storeShelf(c, file.Shelf, shelf)
}

// getShelf signs its answer: whether a forged shelf decrypts would tell the forger the key.
func getShelf(c *core.Call, request *pb.GetShelfRequest) (*pb.GetShelfResponse, error) {
	if c.Library == nil {
		return nil, core.ErrNotFounded
	}
	if subtle.ConstantTimeCompare(request.Ticket, currentTicket(c)) != 1 {
		return nil, contract.Refuse(contract.NotSubscribed, "The ticket is not the current one.")
	}
	shelf, err := wholeShelf(c, request.Id)
	if err != nil {
		return nil, err
	}
	notice, err := c.NotarizeMessage("shelf", shelf)
	return &pb.GetShelfResponse{Shelf: notice}, err
}

func wholeShelf(c *core.Call, id uint32) (*pb.Shelf, error) {
	record, err := findShelf(c, id)
	if err != nil {
		return nil, err
	}
	shelf := &pb.Shelf{Id: id, Revision: record.Revision, Generation: record.Generation}
	if shelf.Ciphertext, err = c.Get(ciphertextKey(id)); err != nil {
		return nil, err
	}
	for _, key := range arrivalPages(id, record) {
		page, err := core.LoadNamed[pb.ArrivalsPage](c, key)
		if err != nil {
			return nil, err
		}
		shelf.Arrivals = append(shelf.Arrivals, page.Arrivals...)
	}
	return shelf, nil
}

func writeShelf(c *core.Call, request *pb.WriteShelfRequest) (*pb.WriteShelfResponse, error) {
	shelf, err := findShelf(c, request.Id)
	if err != nil {
		return nil, err
	}
	keyID, hops, err := cores.TDUEInspect(request.Ciphertext)
	switch {
	case c.BySteward() && !slices.Contains(c.Library.Lagging, request.Id):
		return nil, contract.Refuse(contract.Conflict, "The steward may only write a shelf that lags.")
	case err != nil || hops != 0:
		return nil, contract.Refuse(contract.BadInput, "The shelf is not a fresh TDUE ciphertext.")
	case !bytes.Equal(keyID, c.Library.Seed.KeyId):
		return nil, contract.Refuse(contract.Conflict, "The shelf is not under the newest key.")
	}
	// Each arrival raises the revision by one. Those that came meanwhile stay, so adding books cannot hold a rotation up.
	late := shelf.Revision - request.Revision
	if late > shelf.Filled-shelf.Shelved || late > 0 && !slices.Contains(c.Library.Lagging, request.Id) {
		return nil, errShelfChanged
	}
	if err := dropArrivalsBelow(c, request.Id, shelf, shelf.Filled-late); err != nil {
		return nil, err
	}
	shelf.Shelved, shelf.Hops = shelf.Filled-late, 0
	return &pb.WriteShelfResponse{}, moveShelf(c, request.Id, shelf, request.Ciphertext)
}

// dropArrivalsBelow refuses to leave an arrival behind whose seed is about to be deleted.
func dropArrivalsBelow(c *core.Call, id uint32, shelf *pb.ShelfRecord, slot uint32) error {
	for _, key := range arrivalPages(id, shelf) {
		page, err := core.LoadNamed[pb.ArrivalsPage](c, key)
		if err != nil {
			return err
		}
		page.Arrivals = slices.DeleteFunc(page.Arrivals, func(arrival *pb.Arrival) bool { return arrival.Slot < slot })
		switch {
		case len(page.Arrivals) == 0:
			err = c.Delete(key)
		case page.Arrivals[0].Generation != c.Library.Seed.Generation:
			err = errShelfChanged
		default:
			err = c.Store(key, page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

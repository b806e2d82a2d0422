package library

import (
	"bytes"
	"cmp"
	"crypto/subtle"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const slotsPerShelf = 1024

var errShelfChanged = contract.Refuse(contract.Conflict, "The shelf changed while its replacement was being made.")

func (c *call) shelfCount() (uint32, error) {
	catalogue, err := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	return (catalogue.Slots + slotsPerShelf - 1) / slotsPerShelf, err
}

func (c *call) findShelf(id uint32) (*pb.ShelfRecord, error) {
	shelf, err := load[pb.ShelfRecord](c, shelfKey(id))
	if shelf == nil && err == nil {
		return nil, contract.Refuse(contract.NotFound, "The library has no shelf %d.", id)
	}
	return shelf, err
}

func (c *call) storeShelf(id uint32, shelf *pb.ShelfRecord) error {
	shelf.Revision++
	return c.store(shelfKey(id), shelf)
}

// arrivalPages lists the keys of the pages that hold a shelf's arrivals.
func arrivalPages(id uint32, shelf *pb.ShelfRecord) (keys []string) {
	for slot := shelf.Shelved; slot < shelf.Filled; slot += pageSize - slot%pageSize {
		keys = append(keys, arrivalsKey(id, slot/pageSize))
	}
	return keys
}

func (c *call) addArrival(book *pb.Book, wrappedKey []byte) error {
	key := arrivalsKey(book.Shelf, book.Slot/pageSize)
	page, pageErr := loadOrEmpty[pb.ArrivalsPage](c, key)
	shelf, shelfErr := loadOrEmpty[pb.ShelfRecord](c, shelfKey(book.Shelf))
	if err := cmp.Or(pageErr, shelfErr); err != nil {
		return err
	}
	page.Arrivals = append(page.Arrivals, &pb.Arrival{
		Slot: book.Slot, BookId: book.Id, Generation: c.library.Seed.Generation, WrappedKey: wrappedKey,
	})
	shelf.Filled = book.Slot + 1
	return cmp.Or(c.store(key, page), c.storeShelf(book.Shelf, shelf))
}

// getShelf signs its answer: whether a forged shelf decrypts would tell the forger the key.
func getShelf(c *call, request *pb.GetShelfRequest) (*pb.GetShelfResponse, error) {
	if c.library == nil {
		return nil, errNotFounded
	}
	if subtle.ConstantTimeCompare(request.Ticket, c.ticket()) != 1 {
		return nil, contract.Refuse(contract.NotSubscribed, "The ticket is not the current one.")
	}
	shelf, err := c.wholeShelf(request.Id)
	if err != nil {
		return nil, err
	}
	notice, err := c.notarize("shelf", shelf)
	return &pb.GetShelfResponse{Shelf: notice}, err
}

func (c *call) wholeShelf(id uint32) (*pb.Shelf, error) {
	record, err := c.findShelf(id)
	if err != nil {
		return nil, err
	}
	shelf := &pb.Shelf{Id: id, Revision: record.Revision, Generation: record.Generation}
	if shelf.Ciphertext, err = c.Get(ciphertextKey(id)); err != nil {
		return nil, err
	}
	for _, key := range arrivalPages(id, record) {
		page, err := loadNamed[pb.ArrivalsPage](c, key)
		if err != nil {
			return nil, err
		}
		shelf.Arrivals = append(shelf.Arrivals, page.Arrivals...)
	}
	return shelf, nil
}

func writeShelf(c *call, request *pb.WriteShelfRequest) (*pb.WriteShelfResponse, error) {
	shelf, err := c.findShelf(request.Id)
	if err != nil {
		return nil, err
	}
	keyID, hops, err := cores.TDUEInspect(request.Ciphertext)
	switch {
	case err != nil || hops != 0:
		return nil, contract.Refuse(contract.BadInput, "The shelf is not a fresh TDUE ciphertext.")
	case !bytes.Equal(keyID, c.library.Seed.KeyId):
		return nil, contract.Refuse(contract.Conflict, "The shelf is not under the newest key.")
	}
	// Each arrival raises the revision by one. Those that came meanwhile stay, so adding books cannot hold a rotation up.
	late := shelf.Revision - request.Revision
	if late > shelf.Filled-shelf.Shelved || late > 0 && !slices.Contains(c.library.Lagging, request.Id) {
		return nil, errShelfChanged
	}
	if err := c.dropArrivalsBelow(request.Id, shelf, shelf.Filled-late); err != nil {
		return nil, err
	}
	shelf.Shelved, shelf.Hops = shelf.Filled-late, 0
	return &pb.WriteShelfResponse{}, c.moveShelf(request.Id, shelf, request.Ciphertext)
}

// dropArrivalsBelow refuses to leave an arrival behind whose seed is about to be deleted.
func (c *call) dropArrivalsBelow(id uint32, shelf *pb.ShelfRecord, slot uint32) error {
	for _, key := range arrivalPages(id, shelf) {
		page, err := loadNamed[pb.ArrivalsPage](c, key)
		if err != nil {
			return err
		}
		page.Arrivals = slices.DeleteFunc(page.Arrivals, func(arrival *pb.Arrival) bool { return arrival.Slot < slot })
		switch {
		case len(page.Arrivals) == 0:
			err = c.Delete(key)
		case page.Arrivals[0].Generation != c.library.Seed.Generation:
			err = errShelfChanged
		default:
			err = c.store(key, page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

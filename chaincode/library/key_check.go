package library

import (
	"crypto/subtle"
	"errors"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

// checkKeys opens shelves as a reader would, and names the books that she could not read. It needs no caller,
// since it gives no key, and only a librarian can have written what it decrypts.
func checkKeys(c *call, request *pb.CheckKeysRequest) (*pb.CheckKeysResponse, error) {
	page, err := getChanges(c, &pb.GetChangesRequest{Cursor: request.Cursor})
	if err != nil {
		return nil, err
	}
	response := &pb.CheckKeysResponse{Cursor: page.Cursor}
	shelves := map[uint32]map[uint32][]byte{}
	for _, book := range page.Books {
		if book.Withdrawn {
			continue
		}
		if shelves[book.Shelf] == nil {
			if shelves[book.Shelf], err = c.keysOnShelf(book.Shelf); err != nil {
				return nil, err
			}
		}
		archive, err := c.archiveWrapper(book.ArchivedKey.GetEpoch(), book.Id)
		if err != nil {
			return nil, err
		}
		archived := archive.unwrap(book.ArchivedKey.GetWrappedKey())
		if archived == nil || subtle.ConstantTimeCompare(archived, shelves[book.Shelf][book.Slot]) != 1 {
			response.BookIds = append(response.BookIds, book.Id)
		}
	}
	return response, nil
}

// keysOnShelf returns keys by slot, and leaves out those that do not open.
func (c *call) keysOnShelf(id uint32) (map[uint32][]byte, error) {
	keys := map[uint32][]byte{}
	shelf, err := c.wholeShelf(id)
	if _, isDamaged := errors.AsType[*contract.Refusal](err); isDamaged {
		return keys, nil
	}
	if err != nil {
		return nil, err
	}
	shelved, _ := cores.TDUEDecrypt(c.seedOf(shelf.Generation).GetSeed(), shelf.Ciphertext)
	for slot := range len(shelved) / keySize {
		keys[uint32(slot)] = shelved[slot*keySize:][:keySize]
	}
	for _, arrival := range shelf.Arrivals {
		if wrapper, err := arrivalWrapper(c.LibraryID(), c.seedOf(arrival.Generation), arrival.BookId); err == nil {
			keys[arrival.Slot] = wrapper.unwrap(arrival.WrappedKey)
		}
	}
	return keys, nil
}

// seedOf returns nil for a generation whose seed is gone.
func (c *call) seedOf(generation uint32) *pb.MonthSeed {
	for _, seed := range []*pb.MonthSeed{c.library.Seed, c.library.PreviousSeed} {
		if seed.GetGeneration() == generation {
			return seed
		}
	}
	return nil
}

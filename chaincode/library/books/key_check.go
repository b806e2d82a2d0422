package books

import (
	"crypto/subtle"
	"errors"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(checkKeys) }

// checkKeys opens shelves as a reader would, and names the books that she could not read. It needs no caller,
// since it gives no key, and only a librarian can have written what it decrypts.
func checkKeys(c *core.Call, request *pb.CheckKeysRequest) (*pb.CheckKeysResponse, error) {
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
			if shelves[book.Shelf], err = keysOnShelf(c, book.Shelf); err != nil {
				return nil, err
			}
		}
		archive, err := archiveWrapper(c, book.ArchivedKey.GetEpoch(), book.Id)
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
func keysOnShelf(c *core.Call, id uint32) (map[uint32][]byte, error) {
	keys := map[uint32][]byte{}
	shelf, err := wholeShelf(c, id)
	if _, isDamaged := errors.AsType[*contract.Refusal](err); isDamaged {
		return keys, nil
	}
	if err != nil {
		return nil, err
	}
	shelved, _ := cores.TDUEDecrypt(seedOf(c, shelf.Generation).GetSeed(), shelf.Ciphertext)
	for slot := range len(shelved) / core.KeySize {
		keys[uint32(slot)] = shelved[slot*core.KeySize:][:core.KeySize]
	}
	for _, arrival := range shelf.Arrivals {
		if wrapper, err := arrivalWrapper(c.LibraryID(), seedOf(c, arrival.Generation), arrival.BookId); err == nil {
			keys[arrival.Slot] = wrapper.unwrap(arrival.WrappedKey)
		}
	}
	return keys, nil
}

// seedOf returns nil for a generation whose seed is gone.
func seedOf(c *core.Call, generation uint32) *pb.MonthSeed {
	for _, seed := range []*pb.MonthSeed{c.Library.Seed, c.Library.PreviousSeed} {
		if seed.GetGeneration() == generation {
			return seed
		}
	}
	return nil
}

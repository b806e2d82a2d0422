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
		for _, file := range book.Files {
			if shelves[file.Shelf] == nil {
				if shelves[file.Shelf], err = keysOnShelf(c, file.Shelf); err != nil {
					return nil, err
				}
			}
			archived, err := keyFromArchive(c, file)
			if err != nil {
				return nil, err
			}
			if archived == nil || subtle.ConstantTimeCompare(archived, shelves[file.Shelf][file.Slot]) != 1 {
				response.BookIds = append(response.BookIds, book.Id)
				break
			}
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

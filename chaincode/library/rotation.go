package library

import (
	"bytes"
	"cmp"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

// maxShelvesPerUpdate keeps a transaction near 5 MB, within what one request may write.
const maxShelvesPerUpdate = 8

var errOtherGeneration = contract.Refuse(contract.Conflict, "Another librarian has just rotated the keys.")

func startRotation(c *call, request *pb.StartRotationRequest) (*pb.StartRotationResponse, error) {
	if request.Generation != c.library.Facts.Generation+1 {
		return nil, errOtherGeneration
	}
	if len(c.library.Lagging) > 0 {
		return nil, contract.Refuse(contract.Conflict, "The last rotation is not finished. Rotate again to finish it.")
	}
	if facts := c.library.Facts; !request.SameMonth && !request.Early && c.Now().Unix() < facts.DueAt {
		return nil, contract.Refuse(contract.BadInput, "Month %d is not due yet, and the rotation does not say that it is early.", facts.Month)
	}
	publicKey, err := c.acceptToken(request)
	if err != nil {
		return nil, err
	}
	previous := c.library.Seed
	shelves, err := c.shelfCount()
	if err = cmp.Or(err, c.adoptSeed(request.Seed, publicKey)); err != nil {
		return nil, err
	}
	event := "keysRotated"
	if !request.SameMonth {
		event = monthStarted
		beginNextMonth(c.library.Facts, c.Now())
	}
	for id := range shelves {
		c.library.Lagging = append(c.library.Lagging, id)
	}
	if shelves > 0 {
		c.library.PreviousSeed = previous
		err = c.Put(tokenKey, request.Token)
	}
	return &pb.StartRotationResponse{Shelves: shelves}, cmp.Or(
		err, c.store(libraryKey, c.library), c.record(&pb.LogEntry{Event: event, Count: c.library.Facts.Month}),
	)
}

// acceptToken returns the new public key, if the token leads to it from the current one. Anyone can
// build a token that TDUE accepts, so the seed must show that somebody can open what it leads to.
func (c *call) acceptToken(request *pb.StartRotationRequest) ([]byte, error) {
	current, currentErr := publicKeyOf(c.library.Seed.Seed)
	next, nextErr := publicKeyOf(request.Seed)
	if err := cmp.Or(currentErr, nextErr); err != nil {
		return nil, err
	}
	accepted, err := cores.TDUEAccept(current, request.Token)
	if err != nil {
		return nil, contract.Refuse(contract.BadInput, "The token is refused: %v.", err)
	}
	if !bytes.Equal(accepted, next) {
		return nil, contract.Refuse(contract.BadInput, "The token does not lead to the new month seed.")
	}
	return next, nil
}

// needsLibrarian reports whether a shelf must be encrypted anew, which the token cannot do.
func needsLibrarian(shelf *pb.ShelfRecord) bool {
	return shelf.Shelved < shelf.Filled || shelf.Hops >= cores.TDUEMaxHops
}

func getRotation(c *call, _ *pb.GetRotationRequest) (*pb.GetRotationResponse, error) {
	shelves, err := c.shelfCount()
	if err != nil {
		return nil, err
	}
	response := &pb.GetRotationResponse{Facts: c.library.Facts, Shelves: shelves}
	for _, id := range c.library.Lagging {
		shelf, err := c.findShelf(id)
		if err != nil {
			return nil, err
		}
		if needsLibrarian(shelf) {
			response.ToWrite = append(response.ToWrite, id)
		} else {
			response.ToUpdate = append(response.ToUpdate, id)
		}
	}
	return response, nil
}

func updateShelves(c *call, request *pb.UpdateShelvesRequest) (*pb.UpdateShelvesResponse, error) {
	if request.Generation != c.library.Facts.Generation {
		return nil, errOtherGeneration
	}
	if err := checkCount("shelves in one update", len(request.Shelves), maxShelvesPerUpdate); err != nil {
		return nil, err
	}
	var updater *cores.TDUEUpdater
	for _, id := range request.Shelves {
		if !slices.Contains(c.library.Lagging, id) {
			continue
		}
		var err error
		if updater == nil {
			if updater, err = c.newUpdater(); err != nil {
				return nil, err
			}
		}
		if err = c.updateShelf(updater, id); err != nil {
			return nil, err
		}
	}
	return &pb.UpdateShelvesResponse{}, nil
}

func (c *call) newUpdater() (*cores.TDUEUpdater, error) {
	publicKey, keyErr := publicKeyOf(c.library.Seed.Seed)
	token, tokenErr := c.Get(tokenKey)
	if err := cmp.Or(keyErr, tokenErr); err != nil {
		return nil, err
	}
	return cores.NewTDUEUpdater(publicKey, token)
}

func (c *call) updateShelf(updater *cores.TDUEUpdater, id uint32) error {
	shelf, err := c.findShelf(id)
	if err != nil {
		return err
	}
	if needsLibrarian(shelf) {
		return contract.Refuse(contract.Conflict, "Shelf %d is worn or has arrivals, so it must be written anew.", id)
	}
	ciphertext, err := c.Get(ciphertextKey(id))
	if err != nil {
		return err
	}
	if ciphertext, err = updater.Update(id, ciphertext); err != nil {
		return err
	}
	shelf.Hops++
	return c.moveShelf(id, shelf, ciphertext)
}

// moveShelf stores a ciphertext under the newest key. After the last one, the old seed and the token go.
func (c *call) moveShelf(id uint32, shelf *pb.ShelfRecord, ciphertext []byte) error {
	shelf.Generation = c.library.Seed.Generation
	err := cmp.Or(c.Put(ciphertextKey(id), ciphertext), c.storeShelf(id, shelf))
	if !slices.Contains(c.library.Lagging, id) {
		return err
	}
	c.library.Lagging = withPresence(c.library.Lagging, id, false)
	if len(c.library.Lagging) == 0 {
		c.library.PreviousSeed = nil
		err = cmp.Or(err, c.Delete(tokenKey))
	}
	return cmp.Or(err, c.store(libraryKey, c.library))
}

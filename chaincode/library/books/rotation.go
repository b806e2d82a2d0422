package books

import (
	"bytes"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(startRotation, getRotation, updateShelves) }

var errOtherGeneration = contract.Refuse(contract.Conflict, "Another librarian has just rotated the keys.")

func startRotation(c *core.Call, request *pb.StartRotationRequest) (*pb.StartRotationResponse, error) {
	if c.BySteward() && (request.Early || request.SameMonth) {
		return nil, contract.Refuse(contract.Forbidden, "The steward may only end a month that is due.")
	}
	if request.Generation != c.Library.Facts.Generation+1 {
		return nil, errOtherGeneration
	}
	if len(c.Library.Lagging) > 0 {
		return nil, contract.Refuse(contract.Conflict, "The last rotation is not finished. Rotate again to finish it.")
	}
	if facts := c.Library.Facts; !request.SameMonth && !request.Early && c.Now().Unix() < facts.DueAt {
		return nil, contract.Refuse(contract.BadInput, "Month %d is not due yet, and the rotation does not say that it is early.", facts.Month)
	}
	publicKey, err := acceptToken(c, request)
	if err != nil {
		return nil, err
	}
	previous := c.Library.Seed
	shelves, err := shelfCount(c)
	if err != nil {
		return nil, err
	}
	if err := adoptSeed(c, request.Seed, publicKey); err != nil {
		return nil, err
	}
	event := "keysRotated"
	if !request.SameMonth {
		event = calendar.MonthStarted
		calendar.BeginNextMonth(c.Library.Facts, c.Now())
	}
	for id := range shelves {
		c.Library.Lagging = append(c.Library.Lagging, id)
	}
	if shelves > 0 {
		c.Library.PreviousSeed = previous
		if err := c.Put(tokenKey, request.Token); err != nil {
			return nil, err
		}
	}
	return &pb.StartRotationResponse{Shelves: shelves}, c.StoreLogged(core.LibraryKey, c.Library, &pb.LogEntry{Event: event, Count: c.Library.Facts.Month})
}

// acceptToken returns the new public key, if the token leads to it from the current one. Anyone can
// build a token that TDUE accepts, so the seed must show that somebody can open what it leads to.
func acceptToken(c *core.Call, request *pb.StartRotationRequest) ([]byte, error) {
	current, err := publicKeyOf(c.Library.Seed.Seed)
	if err != nil {
		return nil, err
	}
	next, err := publicKeyOf(request.Seed)
	if err != nil {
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

func getRotation(c *core.Call, _ *pb.GetRotationRequest) (*pb.GetRotationResponse, error) {
	shelves, err := shelfCount(c)
	if err != nil {
		return nil, err
	}
	response := &pb.GetRotationResponse{Facts: c.Library.Facts, Shelves: shelves}
	for _, id := range c.Library.Lagging {
		shelf, err := findShelf(c, id)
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

func updateShelves(c *core.Call, request *pb.UpdateShelvesRequest) (*pb.UpdateShelvesResponse, error) {
	if request.Generation != c.Library.Facts.Generation {
		return nil, errOtherGeneration
	}
	// The limit keeps a transaction near 5 MB, within what one request may write.
	if err := core.CheckCount("shelves in one update", len(request.Shelves), int(limits.Max_SHELVES_PER_UPDATE)); err != nil {
		return nil, err
	}
	var updater *cores.TDUEUpdater
	for _, id := range request.Shelves {
		if !slices.Contains(c.Library.Lagging, id) {
			continue
		}
		var err error
		if updater == nil {
			if updater, err = newUpdater(c); err != nil {
				return nil, err
			}
		}
		if err = updateShelf(c, updater, id); err != nil {
			return nil, err
		}
	}
	return &pb.UpdateShelvesResponse{}, nil
}

func newUpdater(c *core.Call) (*cores.TDUEUpdater, error) {
	publicKey, err := publicKeyOf(c.Library.Seed.Seed)
	if err != nil {
		return nil, err
	}
	token, err := c.Get(tokenKey)
	if err != nil {
		return nil, err
	}
	return cores.NewTDUEUpdater(publicKey, token)
}

func updateShelf(c *core.Call, updater *cores.TDUEUpdater, id uint32) error {
	shelf, err := findShelf(c, id)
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
	return moveShelf(c, id, shelf, ciphertext)
}

// moveShelf stores a ciphertext under the newest key. After the last one, the old seed and the token go.
func moveShelf(c *core.Call, id uint32, shelf *pb.ShelfRecord, ciphertext []byte) error {
	shelf.Generation = c.Library.Seed.Generation
	if err := c.Put(ciphertextKey(id), ciphertext); err != nil {
		return err
	}
	if err := storeShelf(c, id, shelf); err != nil || !slices.Contains(c.Library.Lagging, id) {
		return err
	}
	c.Library.Lagging = core.WithPresence(c.Library.Lagging, id, false)
	if len(c.Library.Lagging) == 0 {
		c.Library.PreviousSeed = nil
		if err := c.Delete(tokenKey); err != nil {
			return err
		}
	}
	return c.Store(core.LibraryKey, c.Library)
}

package books

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getUploadGrant, addBooks, getChanges, getFacts) }

func getUploadGrant(c *core.Call, _ *pb.GetUploadGrantRequest) (*pb.GetUploadGrantResponse, error) {
	grant, err := c.Grant("upload-grant", nil)
	return &pb.GetUploadGrantResponse{Grant: grant}, err
}

// checkNewestKey keeps a book's key from going under a seed that former subscribers have.
func checkNewestKey(c *core.Call, keyID []byte) error {
	if !bytes.Equal(keyID, c.Library.Seed.KeyId) {
		return contract.Refuse(contract.Conflict, "The keys were rotated while the books were being added.")
	}
	if !c.Library.Seed.CountsShutOuts {
		return contract.Refuse(contract.Conflict, "The library was upgraded, so the keys must change before a book is added. Rotate within the month.")
	}
	if c.Library.Seed.ShutOuts > 0 {
		return contract.Refuse(contract.Conflict, "Someone has just been shut out, so the keys must change before a book is added.")
	}
	return nil
}

func addBooks(c *core.Call, request *pb.AddBooksRequest) (*pb.AddBooksResponse, error) {
	if err := cmp.Or(checkNewestKey(c, request.KeyId), core.CheckCount("books in one request", len(request.Books), int(limits.Max_BOOKS_PER_REQUEST))); err != nil {
		return nil, err
	}
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	response, added := &pb.AddBooksResponse{}, &pb.LogEntry{Event: "booksAdded"}
	for _, entry := range request.Books {
		if err := checkBook(entry.Book); err != nil {
			return nil, err
		}
		if len(entry.WrappedKeys) != len(entry.Book.Files) {
			return nil, contract.Refuse(contract.BadInput, "Each file needs one wrapped key.")
		}
		isDuplicate, err := isAnyHeld(c, entry.Book)
		if err != nil {
			return nil, err
		}
		if isDuplicate {
			response.Duplicates = append(response.Duplicates, entry.Book.Id)
			continue
		}
		if err := addBook(c, catalogue, entry); err != nil {
			return nil, err
		}
		added.Text, added.Count = cmp.Or(added.Text, entry.Book.Details.Title), added.Count+1
	}
	if added.Count == 0 {
		return response, nil
	}
	return response, c.StoreLogged(catalogueKey, catalogue, added)
}

func addBook(c *core.Call, catalogue *pb.CatalogueRecord, entry *pb.NewBook) error {
	given := entry.Book
	book := &pb.Book{Details: given.Details, Cover: given.Cover, OtherNames: given.OtherNames, Source: given.Source, AddedAt: c.Now().Unix()}
	for i, file := range given.Files {
		if err := identifyFile(c, book, file); err != nil {
			return err
		}
		if err := place(c, catalogue, file, entry.WrappedKeys[i]); err != nil {
			return err
		}
		book.Files = append(book.Files, file)
	}
	if err := found(c, book, book.Files[0].Id); err != nil {
		return err
	}
	return publishClaiming(c, catalogue, book, nil)
}

func loadCatalogue(c *core.Call) (*pb.CatalogueRecord, error) {
	return core.LoadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
}

// place gives a file's key the next free slot.
func place(c *core.Call, catalogue *pb.CatalogueRecord, file *pb.TitleFile, wrappedKey []byte) error {
	if err := archiveKeyOf(c, file, wrappedKey); err != nil {
		return err
	}
	file.Shelf, file.Slot = catalogue.Slots/slotsPerShelf, catalogue.Slots%slotsPerShelf
	catalogue.Slots++
	return addArrival(c, file, wrappedKey)
}

// publish stores a book's record, and appends it to the log that the API's index follows.
// The record shows its files' keys if the title is free, and never otherwise.
func publish(c *core.Call, catalogue *pb.CatalogueRecord, book *pb.Book) (err error) {
	slices.SortFunc(book.Files, func(a, b *pb.TitleFile) int { return cmp.Compare(a.Format, b.Format) })
	for _, file := range book.Files {
		if file.FreeKey = nil; book.Free {
			if file.FreeKey, err = keyFromArchive(c, file); err != nil {
				return err
			}
		}
	}
	key := changesKey(catalogue.Changes / pageSize)
	page, err := core.LoadOrEmpty[pb.ChangesPage](c, key)
	if err != nil {
		return err
	}
	page.BookIds, page.Times = append(page.BookIds, book.Id), append(page.Times, c.Now().Unix())
	catalogue.Changes++
	book.Revision = catalogue.Changes
	if err := c.Store(key, page); err != nil {
		return err
	}
	return c.Store(bookKey(book.Id), book)
}

func getChanges(c *core.Call, request *pb.GetChangesRequest) (*pb.GetChangesResponse, error) {
	page, err := core.LoadOrEmpty[pb.ChangesPage](c, changesKey(request.Cursor/pageSize))
	if err != nil {
		return nil, err
	}
	response := &pb.GetChangesResponse{Cursor: request.Cursor}
	for _, id := range page.BookIds[min(int(request.Cursor%pageSize), len(page.BookIds)):] {
		book, err := loggedRecord(c, id)
		if err != nil {
			return nil, err
		}
		response.Books = append(response.Books, book)
		response.Cursor++
	}
	return response, nil
}

func getFacts(c *core.Call, _ *pb.GetFactsRequest) (*pb.GetFactsResponse, error) {
	response := &pb.GetFactsResponse{NotaryKey: c.NotaryKey()}
	if c.Library == nil {
		return response, nil
	}
	catalogue, err := loadCatalogue(c)
	ticketHash := sha256.Sum256(currentTicket(c))
	response.Facts, response.TicketHash, response.Changes = c.Library.Facts, ticketHash[:], catalogue.Changes
	response.KeyringRevision = c.Library.Archive.KeyringRevision
	return response, err
}

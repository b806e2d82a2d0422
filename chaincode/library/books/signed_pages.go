package books

import (
	"fmt"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getCataloguePage, getNotaryKey) }

// entriesPerSignature makes the signature a small part of a page.
const entriesPerSignature = 8 * pageSize

// getNotaryKey is sealed, unlike getFacts, so that the relay cannot answer with a key of its own.
func getNotaryKey(c *core.Call, _ *pb.GetNotaryKeyRequest) (*pb.GetNotaryKeyResponse, error) {
	return &pb.GetNotaryKeyResponse{NotaryKey: c.NotaryKey()}, nil
}

// getCataloguePage signs a part of the log, so that the relay cannot put false books in a member's catalogue.
func getCataloguePage(c *core.Call, request *pb.GetCataloguePageRequest) (*pb.GetCataloguePageResponse, error) {
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	start := min(request.Cursor, catalogue.Changes)
	boundary := start - start%entriesPerSignature + entriesPerSignature
	page := &pb.CataloguePage{Start: start, IsFull: boundary <= catalogue.Changes}
	response := &pb.GetCataloguePageResponse{Cursor: min(boundary, catalogue.Changes), IsFull: page.IsFull}
	if page.Before, err = markAt(c, start); err != nil {
		return nil, err
	}
	if page.After, err = markAt(c, response.Cursor); err != nil {
		return nil, err
	}
	for cursor := start; cursor < response.Cursor; {
		changes, err := getChanges(c, &pb.GetChangesRequest{Cursor: cursor})
		if err != nil {
			return nil, err
		}
		if len(changes.Books) == 0 {
			return nil, fmt.Errorf("the log of changes breaks off at %d", cursor)
		}
		for _, book := range changes.Books {
			cursor++
			entry := &pb.CatalogueEntry{State: &pb.CatalogueEntry_Superseded{Superseded: book.Id}}
			if book.Revision <= cursor {
				entry.State = &pb.CatalogueEntry_Book{Book: forReaders(book)}
				response.BookIds = append(response.BookIds, book.Id)
			}
			page.Entries = append(page.Entries, entry)
		}
	}
	response.Page, err = c.NotarizeMessage("catalogue", page)
	return response, err
}

// markAt names the last of the log's first `count` entries by its title and its time.
func markAt(c *core.Call, count uint32) (string, error) {
	if count == 0 {
		return "", nil
	}
	page, err := core.LoadNamed[pb.ChangesPage](c, changesKey((count-1)/pageSize))
	if err != nil {
		return "", err
	}
	at := int((count - 1) % pageSize)
	// Entries of formats 1 and 2 have no time, and come first.
	if timed := at - (len(page.BookIds) - len(page.Times)); timed >= 0 {
		return fmt.Sprint(page.BookIds[at], " ", page.Times[timed]), nil
	}
	return page.BookIds[at], nil
}

func forReaders(book *pb.Book) *pb.Book {
	book.RetiredBlobs, book.Pointer, book.Revision = nil, nil, 0
	if book.Source != nil {
		book.Source.Digests = nil
	}
	for _, file := range book.Files {
		file.ArchivedKey = nil
	}
	return book
}

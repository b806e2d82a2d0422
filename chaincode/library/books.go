package library

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"regexp"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	maxBooksPerRequest = 100
	maxBookSize        = 2 << 30
	grantLifetime      = 15 * time.Minute
)

var (
	bookID     = regexp.MustCompile(`^[0-9a-f]{32}$`)
	isoDate    = regexp.MustCompile(`^(\d{4}(-\d\d){0,2})?$`)
	coverTypes = []string{"image/jpeg", "image/png", "image/gif", "image/webp", "image/svg+xml"}
)

func getUploadGrant(c *call, _ *pb.GetUploadGrantRequest) (*pb.GetUploadGrantResponse, error) {
	grant, err := c.grant("upload-grant", nil)
	return &pb.GetUploadGrantResponse{Grant: grant}, err
}

func (c *call) grant(purpose string, holder []byte) ([]byte, error) {
	return c.notarize(purpose, &pb.Grant{ExpiresAt: c.Now().Add(grantLifetime).Unix(), Holder: holder})
}

func (c *call) notarize(purpose string, payload proto.Message) ([]byte, error) {
	encoded, err := proto.Marshal(payload)
	if err != nil {
		return nil, err
	}
	return c.Notarize(purpose, encoded)
}

// checkNewestKey keeps a book's key from going under a seed that former subscribers have.
func (c *call) checkNewestKey(keyID []byte) error {
	if !bytes.Equal(keyID, c.library.Seed.KeyId) {
		return contract.Refuse(contract.Conflict, "The keys were rotated while the books were being added.")
	}
	if !c.library.Seed.CountsShutOuts {
		return contract.Refuse(contract.Conflict, "The library was upgraded, so the keys must change before a book is added. Rotate within the month.")
	}
	if c.library.Seed.ShutOuts > 0 {
		return contract.Refuse(contract.Conflict, "Someone has just been shut out, so the keys must change before a book is added.")
	}
	return nil
}

func addBooks(c *call, request *pb.AddBooksRequest) (*pb.AddBooksResponse, error) {
	catalogue, err := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	if err = cmp.Or(err, c.checkNewestKey(request.KeyId),
		checkCount("books in one request", len(request.Books), maxBooksPerRequest)); err != nil {
		return nil, err
	}
	response, added := &pb.AddBooksResponse{}, &pb.LogEntry{Event: "booksAdded"}
	for _, entry := range request.Books {
		book := entry.Book
		if err := checkBook(book); err != nil {
			return nil, err
		}
		existing, err := load[pb.Book](c, bookKey(book.Id))
		if err != nil {
			return nil, err
		}
		if existing != nil && !existing.Withdrawn {
			response.Duplicates = append(response.Duplicates, book.Id)
			continue
		}
		book.AddedAt, book.Withdrawn, book.RetiredBlobs = c.Now().Unix(), false, existing.GetRetiredBlobs()
		if err := c.place(catalogue, book, entry.WrappedKey); err != nil {
			return nil, err
		}
		added.Text, added.Count = cmp.Or(added.Text, book.Details.Title), added.Count+1
	}
	if added.Count == 0 {
		return response, nil
	}
	return response, cmp.Or(c.store(catalogueKey, catalogue), c.record(added))
}

// place gives a book's key the next free slot.
func (c *call) place(catalogue *pb.CatalogueRecord, book *pb.Book, wrappedKey []byte) error {
	if err := c.archiveKeyOf(book, wrappedKey); err != nil {
		return err
	}
	book.Shelf, book.Slot = catalogue.Slots/slotsPerShelf, catalogue.Slots%slotsPerShelf
	catalogue.Slots++
	return cmp.Or(c.addArrival(book, wrappedKey), c.publish(catalogue, book))
}

// publish stores a book's record, and appends it to the log that the API's index follows.
func (c *call) publish(catalogue *pb.CatalogueRecord, book *pb.Book) error {
	key := changesKey(catalogue.Changes / pageSize)
	page, err := loadOrEmpty[pb.ChangesPage](c, key)
	if err != nil {
		return err
	}
	page.BookIds = append(page.BookIds, book.Id)
	catalogue.Changes++
	return cmp.Or(c.store(key, page), c.store(bookKey(book.Id), book))
}

func getChanges(c *call, request *pb.GetChangesRequest) (*pb.GetChangesResponse, error) {
	page, err := loadOrEmpty[pb.ChangesPage](c, changesKey(request.Cursor/pageSize))
	if err != nil {
		return nil, err
	}
	response := &pb.GetChangesResponse{Cursor: request.Cursor}
	for _, id := range page.BookIds[min(int(request.Cursor%pageSize), len(page.BookIds)):] {
		book, err := loadNamed[pb.Book](c, bookKey(id))
		if err != nil {
			return nil, err
		}
		response.Books = append(response.Books, book)
		response.Cursor++
	}
	return response, nil
}

func checkBook(book *pb.Book) error {
	switch {
	case !bookID.MatchString(book.GetId()):
		return contract.Refuse(contract.BadInput, "A book's id must be 32 hexadecimal digits.")
	case book.Format != pb.BookFormat_BOOK_FORMAT_EPUB && book.Format != pb.BookFormat_BOOK_FORMAT_PDF:
		return contract.Refuse(contract.BadInput, "A book must be an EPUB or a PDF.")
	case book.Size == 0 || book.Size > maxBookSize:
		return contract.Refuse(contract.TooLarge, "A book must have from 1 byte to 2 GiB.")
	}
	return cmp.Or(
		checkSize("blob's hash", book.Blob, sha256.Size),
		checkDetails(book.Details),
		checkLines("other name", book.OtherNames, 50, 200),
		checkCover(book.Cover),
	)
}

func checkDetails(details *pb.BookDetails) error {
	if !isoDate.MatchString(details.GetPublished()) {
		return contract.Refuse(contract.BadInput, "The date of publication must be like 1851, 1851-10 or 1851-10-18.")
	}
	return cmp.Or(
		checkRequiredLine("title", details.GetTitle(), 500),
		checkLines("creator", details.GetCreators(), 50, 200),
		checkLine("language", details.GetLanguage(), 35),
		checkParagraphs("description", details.GetDescription(), 5000),
		checkLines("subject", details.GetSubjects(), 50, 200),
		checkLine("ISBN", details.GetIsbn(), 20),
	)
}

func checkCover(cover *pb.Cover) error {
	if cover == nil {
		return nil
	}
	if !slices.Contains(coverTypes, cover.MediaType) {
		return contract.Refuse(contract.BadInput, "A cover must be a JPEG, PNG, GIF, WebP or SVG image.")
	}
	return checkSize("cover's hash", cover.Blob, sha256.Size)
}

package library

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const maxRetiredBlobs = 32

// retire notes blobs that a book no longer uses, so that the store deletes nothing on a guess.
func retire(book *pb.Book, blobs ...[]byte) {
	for _, blob := range blobs {
		known := slices.ContainsFunc(book.RetiredBlobs, func(other []byte) bool { return bytes.Equal(blob, other) })
		if len(blob) > 0 && !known {
			book.RetiredBlobs = append(book.RetiredBlobs, blob)
		}
	}
	book.RetiredBlobs = book.RetiredBlobs[max(0, len(book.RetiredBlobs)-maxRetiredBlobs):]
}

func (c *call) findBook(id string) (*pb.Book, error) {
	book, err := load[pb.Book](c, bookKey(id))
	if err == nil && (book == nil || book.Withdrawn) {
		return nil, contract.Refuse(contract.NotFound, "The library has no book with that id.")
	}
	return book, err
}

func updateBooks(c *call, request *pb.UpdateBooksRequest) (*pb.UpdateBooksResponse, error) {
	if len(request.Books) == 0 {
		return nil, contract.Refuse(contract.BadInput, "The request names no book.")
	}
	catalogue, err := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	if err = cmp.Or(err, checkCount("books in one request", len(request.Books), maxBooksPerRequest)); err != nil {
		return nil, err
	}
	entry := &pb.LogEntry{Event: "booksEdited", Count: uint32(len(request.Books))}
	for _, update := range request.Books {
		book, err := c.findBook(update.Id)
		if err != nil {
			return nil, err
		}
		if err := amendDetails(book, update); err != nil {
			return nil, err
		}
		if err := cmp.Or(checkDetails(book.Details), checkCover(update.Cover)); err != nil {
			return nil, err
		}
		entry.Text = cmp.Or(entry.Text, book.Details.Title)
		if update.Cover != nil || update.RemoveCover {
			retire(book, book.Cover.GetBlob())
			book.Cover = update.Cover
		}
		if err := c.publish(catalogue, book); err != nil {
			return nil, err
		}
	}
	return &pb.UpdateBooksResponse{}, cmp.Or(c.store(catalogueKey, catalogue), c.record(entry))
}

func amendDetails(book *pb.Book, update *pb.BookUpdate) error {
	if update.Changed == nil {
		book.Details = update.Details
		return nil
	}
	details, given := book.Details.ProtoReflect(), update.Details.ProtoReflect()
	for _, name := range update.Changed.Paths {
		switch field := details.Descriptor().Fields().ByTextName(name); {
		case field == nil:
			return contract.Refuse(contract.BadInput, "The edit names a detail that books do not have.")
		case given.Has(field):
			details.Set(field, given.Get(field))
		default:
			details.Clear(field)
		}
	}
	return nil
}

func withdrawBook(c *call, request *pb.WithdrawBookRequest) (*pb.WithdrawBookResponse, error) {
	catalogue, catalogueErr := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	book, bookErr := c.findBook(request.Id)
	if err := cmp.Or(catalogueErr, bookErr); err != nil {
		return nil, err
	}
	retire(book, book.Blob, book.Cover.GetBlob())
	return &pb.WithdrawBookResponse{}, cmp.Or(
		c.publish(catalogue, &pb.Book{Id: book.Id, Withdrawn: true, RetiredBlobs: book.RetiredBlobs}),
		c.store(catalogueKey, catalogue),
		c.record(&pb.LogEntry{Event: "bookWithdrawn", Text: book.Details.Title}),
	)
}

func rekeyBook(c *call, request *pb.RekeyBookRequest) (*pb.RekeyBookResponse, error) {
	catalogue, catalogueErr := loadOrEmpty[pb.CatalogueRecord](c, catalogueKey)
	book, bookErr := c.findBook(request.Id)
	if err := cmp.Or(
		catalogueErr, bookErr,
		c.checkNewestKey(request.KeyId),
		checkSize("blob's hash", request.Blob, sha256.Size),
	); err != nil {
		return nil, err
	}
	retire(book, book.Blob)
	book.Blob = request.Blob
	return &pb.RekeyBookResponse{}, cmp.Or(
		c.place(catalogue, book, request.WrappedKey),
		c.store(catalogueKey, catalogue),
		c.record(&pb.LogEntry{Event: "bookRekeyed", Text: book.Details.Title}),
	)
}

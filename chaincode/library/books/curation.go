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

func init() { core.Handle(updateBooks, withdrawBook, rekeyBook) }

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

func updateBooks(c *core.Call, request *pb.UpdateBooksRequest) (*pb.UpdateBooksResponse, error) {
	if len(request.Books) == 0 {
		return nil, contract.Refuse(contract.BadInput, "The request names no book.")
	}
	if err := core.CheckCount("books in one request", len(request.Books), int(limits.Max_BOOKS_PER_REQUEST)); err != nil {
		return nil, err
	}
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	entry := &pb.LogEntry{Event: "booksEdited", Count: uint32(len(request.Books))}
	for _, update := range request.Books {
		book, err := findOwnBook(c, update.Id)
		if err != nil {
			return nil, err
		}
		if err := amendDetails(book, update); err != nil {
			return nil, err
		}
		if err := cmp.Or(checkDetails(book.Details), checkCover(update.Cover), checkSource(update.Source)); err != nil {
			return nil, err
		}
		entry.Text = cmp.Or(entry.Text, book.Details.Title)
		if update.Cover != nil || update.RemoveCover {
			retire(book, book.Cover.GetBlob())
			book.Cover = update.Cover
		}
		before := idsOf(book)
		book.Source = cmp.Or(update.Source, book.Source)
		if err := publishClaiming(c, catalogue, book, before); err != nil {
			return nil, err
		}
	}
	return &pb.UpdateBooksResponse{}, c.StoreLogged(catalogueKey, catalogue, entry)
}

func withdrawBook(c *core.Call, request *pb.WithdrawBookRequest) (*pb.WithdrawBookResponse, error) {
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	book, err := findOwnBook(c, request.Id)
	if err != nil {
		return nil, err
	}
	if err := checkExpectedFiles(book, request.ExpectedContentIds); err != nil {
		return nil, err
	}
	for _, file := range book.Files {
		retire(book, file.Blob)
	}
	retire(book, book.Cover.GetBlob())
	if err := publish(c, catalogue, &pb.Book{Id: book.Id, Withdrawn: true, RetiredBlobs: book.RetiredBlobs}); err != nil {
		return nil, err
	}
	return &pb.WithdrawBookResponse{}, c.StoreLogged(catalogueKey, catalogue, &pb.LogEntry{Event: "bookWithdrawn", Text: book.Details.Title})
}

func rekeyBook(c *core.Call, request *pb.RekeyBookRequest) (*pb.RekeyBookResponse, error) {
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	book, err := findBook(c, request.Id)
	if err != nil {
		return nil, err
	}
	if err := checkNewestKey(c, request.KeyId); err != nil {
		return nil, err
	}
	if !slices.EqualFunc(book.Files, request.Files, func(file *pb.TitleFile, next *pb.RekeyedFile) bool { return file.ContentId == next.ContentId }) {
		return nil, contract.Refuse(contract.Conflict, "The title's files changed while they were being encrypted again.")
	}
	for i, file := range book.Files {
		next := request.Files[i]
		if err := core.CheckSize("blob's hash", next.Blob, sha256.Size); err != nil {
			return nil, err
		}
		retire(book, file.Blob)
		file.Blob = next.Blob
		if err := place(c, catalogue, file, next.WrappedKey); err != nil {
			return nil, err
		}
	}
	entry := &pb.LogEntry{Event: "bookRekeyed", Text: book.Details.Title}
	if book.Free && request.EndFree {
		book.Free, entry.Event = false, "bookFreeEnded"
	}
	if err := publish(c, catalogue, book); err != nil {
		return nil, err
	}
	return &pb.RekeyBookResponse{}, c.StoreLogged(catalogueKey, catalogue, entry)
}

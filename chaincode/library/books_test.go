package library

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func (w *world) newBooks(count int) *pb.AddBooksRequest {
	seed := w.founder.access().Seeds[0]
	request := &pb.AddBooksRequest{KeyId: seed.KeyId}
	for range count {
		book := &pb.Book{
			Id: hex.EncodeToString(random(16)), Details: &pb.BookDetails{Title: "A Book", Description: "Two\nlines"},
			Format: pb.BookFormat_BOOK_FORMAT_EPUB, Size: 1000, Blob: random(sha256.Size),
		}
		request.Books = append(request.Books, &pb.NewBook{Book: book, WrappedKey: arriving(seed, book.Id, keyOf(book.Id))})
	}
	return request
}

func (w *world) addBooks(count int) {
	for ; count > 0; count -= maxBooksPerRequest {
		do[pb.AddBooksResponse](w.founder, "addBooks", w.newBooks(min(count, maxBooksPerRequest)))
	}
}

func (w *world) shelf(id uint32) *pb.Shelf {
	request := &pb.GetShelfRequest{Id: id, Ticket: w.founder.access().Ticket}
	return decode[pb.Shelf](do[pb.GetShelfResponse](&person{world: w}, "getShelf", request).Shelf)
}

func TestTheLogGivesEveryBookItsOwnSlot(t *testing.T) {
	w := newWorld(t)
	const books = slotsPerShelf + 70
	w.addBooks(books)
	nobody := &person{world: w}
	equal(t, "changes", do[pb.GetFactsResponse](nobody, "getFacts", &pb.GetFactsRequest{}).Changes, books)
	next := uint32(5)
	for more := true; more; {
		page := do[pb.GetChangesResponse](nobody, "getChanges", &pb.GetChangesRequest{Cursor: next})
		for _, book := range page.Books {
			equal(t, "place", book.Shelf*slotsPerShelf+book.Slot, next)
			next++
		}
		equal(t, "cursor", page.Cursor, next)
		more = len(page.Books) > 0
	}
	equal(t, "books read", next, books)
	equal(t, "arrivals on the first shelf", len(w.shelf(0).Arrivals), slotsPerShelf)
	equal(t, "arrivals on the second", len(w.shelf(1).Arrivals), 70)
}

func TestABookIsAddedOnce(t *testing.T) {
	w := newWorld(t)
	request := w.newBooks(1)
	do[pb.AddBooksResponse](w.founder, "addBooks", request)
	equal(t, "duplicate", do[pb.AddBooksResponse](w.founder, "addBooks", request).Duplicates[0], request.Books[0].Book.Id)
	equal(t, "arrivals", len(w.shelf(0).Arrivals), 1)
}

func TestABadRecordIsRefused(t *testing.T) {
	w := newWorld(t)
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.Book)
	}{
		"hexadecimal":       {contract.BadInput, func(b *pb.Book) { b.Id = "../library" }},
		"EPUB or a PDF":     {contract.BadInput, func(b *pb.Book) { b.Format = 9 }},
		"2 GiB":             {contract.TooLarge, func(b *pb.Book) { b.Size = maxBookSize + 1 }},
		"blob's hash":       {contract.BadInput, func(b *pb.Book) { b.Blob = nil }},
		"title is empty":    {contract.BadInput, func(b *pb.Book) { b.Details = nil }},
		"control character": {contract.BadInput, func(b *pb.Book) { b.Details.Creators = []string{"A\nB"} }},
		"description":       {contract.TooLarge, func(b *pb.Book) { b.Details.Description = strings.Repeat("x", 5001) }},
		"other name":        {contract.TooLarge, func(b *pb.Book) { b.OtherNames = []string{strings.Repeat("x", 201)} }},
		"date":              {contract.BadInput, func(b *pb.Book) { b.Details.Published = "01/02/2024" }},
		"A cover":           {contract.BadInput, func(b *pb.Book) { b.Cover = &pb.Cover{Blob: b.Blob, MediaType: "text/html"} }},
	} {
		request := w.newBooks(1)
		test.change(request.Books[0].Book)
		w.founder.refused("addBooks", request, test.code, cause)
	}
	w.founder.refused("addBooks", w.newBooks(maxBooksPerRequest+1), contract.TooLarge, "100 books")
}

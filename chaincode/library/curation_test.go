package library

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func anyCover() *pb.Cover { return &pb.Cover{Blob: random(sha256.Size), MediaType: "image/png"} }

// coveredBook adds a book, and returns the request that did.
func (w *world) coveredBook() (*pb.AddBooksRequest, *pb.Book) {
	request := w.newBooks(1)
	request.Books[0].Book.Cover = anyCover()
	do[pb.AddBooksResponse](w.founder, "addBooks", request)
	return request, request.Books[0].Book
}

// lastChanged is the record that the API's index would read last.
func (w *world) lastChanged() *pb.Book {
	nobody := &person{world: w}
	changes := do[pb.GetFactsResponse](nobody, "getFacts", &pb.GetFactsRequest{}).Changes
	return do[pb.GetChangesResponse](nobody, "getChanges", &pb.GetChangesRequest{Cursor: changes - 1}).Books[0]
}

func (w *world) rekeying(id string) *pb.RekeyBookRequest {
	seed := w.founder.access().Seeds[0]
	return &pb.RekeyBookRequest{KeyId: seed.KeyId, Id: id, Blob: random(sha256.Size), WrappedKey: arriving(seed, id, random(keySize))}
}

func editing(updates ...*pb.BookUpdate) *pb.UpdateBooksRequest {
	return &pb.UpdateBooksRequest{Books: updates}
}

func equalBlobs(t testing.TB, what string, got [][]byte, want ...[]byte) {
	t.Helper()
	equal(t, what, fmt.Sprintf("%x", got), fmt.Sprintf("%x", want))
}

func TestAnEditChangesOnlyDetailsAndCover(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	want := w.lastChanged()
	want.Details = &pb.BookDetails{Title: "Another Title", Creators: []string{"A Writer"}}
	edit := func(what string, update *pb.BookUpdate) {
		update.Id, update.Details = book.Id, want.Details
		do[pb.UpdateBooksResponse](w.founder, "updateBooks", editing(update))
		if got := w.lastChanged(); !proto.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", what, got, want)
		}
	}
	edit("details alone", &pb.BookUpdate{})

	second := anyCover()
	want.Cover, want.RetiredBlobs = second, [][]byte{book.Cover.Blob}
	edit("another cover", &pb.BookUpdate{Cover: second})

	want.Cover, want.RetiredBlobs = nil, [][]byte{book.Cover.Blob, second.Blob}
	edit("no cover", &pb.BookUpdate{RemoveCover: true})
	edit("no cover again", &pb.BookUpdate{RemoveCover: true})
}

func TestABadEditChangesNoBook(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	good := &pb.BookUpdate{Id: book.Id, Details: &pb.BookDetails{Title: "Another Title"}}
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.BookUpdate)
	}{
		"no book with that id": {contract.NotFound, func(u *pb.BookUpdate) { u.Id = strings.Repeat("0", 32) }},
		"title is empty":       {contract.BadInput, func(u *pb.BookUpdate) { u.Details = nil }},
		"A cover":              {contract.BadInput, func(u *pb.BookUpdate) { u.Cover = &pb.Cover{MediaType: "text/html"} }},
	} {
		w.founder.refused("updateBooks", editing(good, changed(good, test.change)), test.code, cause)
	}
	w.founder.refused("updateBooks", editing(), contract.BadInput, "names no book")
	equal(t, "title", w.lastChanged().Details.Title, book.Details.Title)
}

func TestAWithdrawnBookIsGoneUntilItIsAddedAgain(t *testing.T) {
	w := newWorld(t)
	request, book := w.coveredBook()
	withdrawal := &pb.WithdrawBookRequest{Id: book.Id}
	do[pb.WithdrawBookResponse](w.founder, "withdrawBook", withdrawal)
	retired := [][]byte{book.Blob, book.Cover.Blob}
	equal(t, "only a marker is left", proto.Equal(w.lastChanged(), &pb.Book{Id: book.Id, Withdrawn: true, RetiredBlobs: retired}), true)

	for action, request := range map[string]proto.Message{
		"withdrawBook": withdrawal,
		"rekeyBook":    w.rekeying(book.Id),
		"updateBooks":  editing(&pb.BookUpdate{Id: book.Id, Details: book.Details}),
	} {
		w.founder.refused(action, request, contract.NotFound, "no book with that id")
	}

	book.Blob, book.RetiredBlobs = random(sha256.Size), [][]byte{random(sha256.Size)}
	equal(t, "duplicates", len(do[pb.AddBooksResponse](w.founder, "addBooks", request).Duplicates), 0)
	back := w.lastChanged()
	equal(t, "withdrawn", back.Withdrawn, false)
	equal(t, "slot", back.Slot, 1)
	equalBlobs(t, "retired blobs, which no request can set", back.RetiredBlobs, retired...)
}

func TestARekeyedBookTakesANewSlotAndRetiresItsBody(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	want, request := w.lastChanged(), w.rekeying(book.Id)
	do[pb.RekeyBookResponse](w.founder, "rekeyBook", request)
	want.Blob, want.Slot, want.RetiredBlobs = request.Blob, 1, [][]byte{book.Blob}
	equal(t, "the archived key stayed", proto.Equal(w.lastChanged().ArchivedKey, want.ArchivedKey), false)
	want.ArchivedKey = w.lastChanged().ArchivedKey
	equal(t, "record", proto.Equal(w.lastChanged(), want), true)
	arrival := w.shelf(0).Arrivals[1]
	equal(t, "arrival's book", arrival.BookId, book.Id)
	equalBlobs(t, "arrival's key", [][]byte{arrival.WrappedKey}, request.WrappedKey)

	bodies := [][]byte{request.Blob}
	for range maxRetiredBlobs {
		next := w.rekeying(book.Id)
		do[pb.RekeyBookResponse](w.founder, "rekeyBook", next)
		bodies = append(bodies, next.Blob)
	}
	equalBlobs(t, "the latest retired", w.lastChanged().RetiredBlobs, bodies[:maxRetiredBlobs]...)
}

func TestABadRekeyIsRefused(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	bad := func(change func(*pb.RekeyBookRequest)) *pb.RekeyBookRequest {
		return changed(w.rekeying(book.Id), change)
	}
	w.founder.refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.KeyId = random(32) }), contract.Conflict, "rotated")
	w.founder.refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.Blob = nil }), contract.BadInput, "blob's hash")
	w.founder.refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.WrappedKey = nil }), contract.BadInput, "wrapped key")
}

func TestCurationIsForLibrariansAndIsLogged(t *testing.T) {
	w := newWorld(t)
	_, book := w.coveredBook()
	reader := w.reader()
	for _, step := range []struct {
		action, event string
		request       proto.Message
	}{
		{"updateBooks", "booksEdited", editing(&pb.BookUpdate{Id: book.Id, Details: book.Details})},
		{"rekeyBook", "bookRekeyed", w.rekeying(book.Id)},
		{"withdrawBook", "bookWithdrawn", &pb.WithdrawBookRequest{Id: book.Id}},
	} {
		reader.refused(step.action, step.request, contract.Forbidden, "librarian")
		must(w.founder.send(step.action, must(proto.Marshal(step.request))))
		entry := do[pb.GetLogResponse](w.founder, "getLog", &pb.GetLogRequest{}).Entries[0]
		equal(t, "logged", entry.Event+": "+entry.Text, step.event+": "+book.Details.Title)
	}
}

package books_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/books"
)

func TestAnEditOfABookChangesOnlyTheDetailsThatItNames(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	edit := func(details *pb.BookDetails, names ...string) *pb.UpdateBooksRequest {
		return editing(&pb.BookUpdate{Id: book.Id, Details: details, Changed: &fieldmaskpb.FieldMask{Paths: names}})
	}
	coverOnly := edit(nil)
	coverOnly.Books[0].Cover = AnyCover()
	for _, request := range []*pb.UpdateBooksRequest{
		edit(&pb.BookDetails{Title: "Ferns", Isbn: "unnamed"}, "title"),
		edit(&pb.BookDetails{Description: "Green", Subjects: []string{"Plants"}}, "description", "subjects"),
		edit(nil, "subjects", "creators"),
		coverOnly,
	} {
		Do[pb.UpdateBooksResponse](w.Founder, "updateBooks", request)
	}
	Equal(t, "details", proto.Equal(w.LastChanged().Details, &pb.BookDetails{Title: "Ferns", Description: "Green"}), true)
	Equal(t, "logged", w.NewestLogEntry().Text, "Ferns")
	w.Founder.Refused("updateBooks", edit(nil, "title"), contract.BadInput, "title is empty")
	w.Founder.Refused("updateBooks", edit(nil, "blob"), contract.BadInput, "do not have")

	crossed := edit(&pb.BookDetails{Title: "Mosses"}, "title", "subjects")
	crossed.Books[0].Expected = &pb.BookDetails{Title: "Ferns", Subjects: []string{"Plants"}}
	w.Founder.Refused("updateBooks", crossed, contract.Conflict, "just edited")
	crossed.Books[0].Expected.Subjects = nil
	Do[pb.UpdateBooksResponse](w.Founder, "updateBooks", crossed)
}

func editing(updates ...*pb.BookUpdate) *pb.UpdateBooksRequest {
	return &pb.UpdateBooksRequest{Books: updates}
}

func equalBlobs(t testing.TB, what string, got [][]byte, want ...[]byte) {
	t.Helper()
	Equal(t, what, fmt.Sprintf("%x", got), fmt.Sprintf("%x", want))
}

func TestAnEditChangesOnlyDetailsAndCover(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	want := w.LastChanged()
	want.Details = &pb.BookDetails{Title: "Another Title", Creators: []string{"A Writer"}}
	edit := func(what string, update *pb.BookUpdate) {
		update.Id, update.Details = book.Id, want.Details
		Do[pb.UpdateBooksResponse](w.Founder, "updateBooks", editing(update))
		want.Revision++
		if got := w.LastChanged(); !proto.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", what, got, want)
		}
	}
	edit("details alone", &pb.BookUpdate{})

	second := AnyCover()
	want.Cover, want.RetiredBlobs = second, [][]byte{book.Cover.Blob}
	edit("another cover", &pb.BookUpdate{Cover: second})

	want.Cover, want.RetiredBlobs = nil, [][]byte{book.Cover.Blob, second.Blob}
	edit("no cover", &pb.BookUpdate{RemoveCover: true})
	edit("no cover again", &pb.BookUpdate{RemoveCover: true})
}

func TestABadEditChangesNoBook(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	good := &pb.BookUpdate{Id: book.Id, Details: &pb.BookDetails{Title: "Another Title"}}
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.BookUpdate)
	}{
		"no book with that id": {contract.NotFound, func(u *pb.BookUpdate) { u.Id = strings.Repeat("0", 32) }},
		"title is empty":       {contract.BadInput, func(u *pb.BookUpdate) { u.Details = nil }},
		"A cover":              {contract.BadInput, func(u *pb.BookUpdate) { u.Cover = &pb.Cover{MediaType: "text/html"} }},
	} {
		w.Founder.Refused("updateBooks", editing(good, Changed(good, test.change)), test.code, cause)
	}
	w.Founder.Refused("updateBooks", editing(), contract.BadInput, "names no book")
	Equal(t, "title", w.LastChanged().Details.Title, book.Details.Title)
}

func TestAWithdrawnBookIsGoneUntilItIsAddedAgain(t *testing.T) {
	w := NewWorld(t)
	request, book := w.CoveredBook()
	withdrawal := &pb.WithdrawBookRequest{Id: book.Id}
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", withdrawal)
	retired := [][]byte{book.Files[0].Blob, book.Cover.Blob}
	Equal(t, "only a marker is left", proto.Equal(w.LastChanged(), &pb.Book{Id: book.Id, Withdrawn: true, RetiredBlobs: retired, Revision: 2}), true)

	for action, request := range map[string]proto.Message{
		"withdrawBook": withdrawal,
		"rekeyBook":    w.Rekeying(book.Id),
		"updateBooks":  editing(&pb.BookUpdate{Id: book.Id, Details: book.Details}),
	} {
		w.Founder.Refused(action, request, contract.NotFound, "no book with that id")
	}

	book.Files[0].Blob, book.RetiredBlobs = Random(sha256.Size), [][]byte{Random(sha256.Size)}
	Equal(t, "duplicates", len(Do[pb.AddBooksResponse](w.Founder, "addBooks", request).Duplicates), 0)
	back := w.LastChanged()
	Equal(t, "withdrawn", back.Withdrawn, false)
	Equal(t, "slot", back.Files[0].Slot, 1)
	equalBlobs(t, "retired blobs, which no request can set", back.RetiredBlobs, retired...)
}

func TestARekeyedBookTakesANewSlotAndRetiresItsBody(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	want, request := w.LastChanged(), w.Rekeying(book.Id)
	Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", request)
	want.Files[0].Blob, want.Files[0].Slot, want.RetiredBlobs = request.Files[0].Blob, 1, [][]byte{book.Files[0].Blob}
	Equal(t, "the archived key stayed", proto.Equal(w.LastChanged().Files[0].ArchivedKey, want.Files[0].ArchivedKey), false)
	want.Files[0].ArchivedKey = w.LastChanged().Files[0].ArchivedKey
	want.Revision++
	Equal(t, "record", proto.Equal(w.LastChanged(), want), true)
	arrival := w.Shelf(0).Arrivals[1]
	Equal(t, "arrival's book", arrival.BookId, book.Id)
	equalBlobs(t, "arrival's key", [][]byte{arrival.WrappedKey}, request.Files[0].WrappedKey)

	bodies := [][]byte{request.Files[0].Blob}
	for range books.MaxRetiredBlobs {
		next := w.Rekeying(book.Id)
		Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", next)
		bodies = append(bodies, next.Files[0].Blob)
	}
	equalBlobs(t, "the latest retired", w.LastChanged().RetiredBlobs, bodies[:books.MaxRetiredBlobs]...)
}

func TestABadRekeyIsRefused(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	bad := func(change func(*pb.RekeyBookRequest)) *pb.RekeyBookRequest {
		return Changed(w.Rekeying(book.Id), change)
	}
	w.Founder.Refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.KeyId = Random(32) }), contract.Conflict, "rotated")
	w.Founder.Refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.Files[0].Blob = nil }), contract.BadInput, "blob's hash")
	w.Founder.Refused("rekeyBook", bad(func(r *pb.RekeyBookRequest) { r.Files[0].WrappedKey = nil }), contract.BadInput, "wrapped key")
}

func TestCurationIsForLibrariansAndIsLogged(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	reader := w.Reader()
	for _, step := range []struct {
		action, event string
		request       proto.Message
	}{
		{"updateBooks", "booksEdited", editing(&pb.BookUpdate{Id: book.Id, Details: book.Details})},
		{"rekeyBook", "bookRekeyed", w.Rekeying(book.Id)},
		{"withdrawBook", "bookWithdrawn", &pb.WithdrawBookRequest{Id: book.Id}},
	} {
		reader.Refused(step.action, step.request, contract.Forbidden, "librarian")
		Must(w.Founder.Send(step.action, Must(proto.Marshal(step.request))))
		entry := Do[pb.GetLogResponse](w.Founder, "getLog", &pb.GetLogRequest{}).Entries[0]
		Equal(t, "logged", entry.Event+": "+entry.Text, step.event+": "+book.Details.Title)
	}
}

package books_test

import (
	"bytes"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
)

func makeFree(w *World, id string) {
	Do[pb.MakeBookFreeResponse](w.Founder, "makeBookFree", &pb.MakeBookFreeRequest{Id: id})
}

func TestAFreeTitleShowsTheKeyOfEachFileUntilARekeyEndsThat(t *testing.T) {
	w := NewWorld(t)
	id, pdf := w.AddedBook().Id, strings.Repeat("a", 32)
	makeFree(w, id)
	Equal(t, "logged", w.NewestLogEntry().Event, "bookMadeFree")
	Do[pb.PutFilesResponse](w.Founder, "putFiles", w.Putting(id, pb.BookFormat_BOOK_FORMAT_PDF, pdf))
	makeFree(w, id)
	Equal(t, "a second click is not logged", w.NewestLogEntry().Event, "filesAdded")
	files := w.LastChanged().Files
	equalBlobs(t, "keys", [][]byte{files[0].FreeKey, files[1].FreeKey}, KeyOf(id), KeyOf(pdf))

	Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", w.Rekeying(id, pdf))
	key := w.LastChanged().Files[0].FreeKey
	Equal(t, "a plain rekey shows the new key", len(key) == 32 && !bytes.Equal(key, KeyOf(id)), true)

	ending := func(request *pb.RekeyBookRequest) { request.EndFree = true }
	w.Founder.Refused("rekeyBook", Changed(w.Rekeying(id), ending), contract.Conflict, "files changed")
	Equal(t, "free, while a file has its public key", w.LastChanged().Free, true)
	Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", Changed(w.Rekeying(id, pdf), ending))
	book := w.LastChanged()
	Equal(t, "free", book.Free, false)
	equalBlobs(t, "keys", [][]byte{book.Files[0].FreeKey, book.Files[1].FreeKey}, nil, nil)
	Equal(t, "logged", w.NewestLogEntry().Event, "bookFreeEnded")
}

func TestNoOtherActionMakesATitleFree(t *testing.T) {
	w := NewWorld(t)
	request := w.NewBooks(1)
	book := request.Books[0].Book
	book.Free, book.Files[0].FreeKey = true, KeyOf(book.Id)
	isOpen := func() bool { return w.LastChanged().Free || w.LastChanged().Files[0].FreeKey != nil }
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	Equal(t, "added as free", isOpen(), false)

	makeFree(w, book.Id)
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", &pb.WithdrawBookRequest{Id: book.Id})
	w.Founder.Refused("makeBookFree", &pb.MakeBookFreeRequest{Id: book.Id}, contract.NotFound, "no book with that id")
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	Equal(t, "free when it comes back", isOpen(), false)
}

package books_test

import (
	"testing"

	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
)

func pageFrom(w *World, cursor uint32) *pb.CataloguePage {
	request := &pb.GetCataloguePageRequest{Cursor: cursor}
	return Decode[pb.CataloguePage](Do[pb.GetCataloguePageResponse](&Person{World: w}, "getCataloguePage", request).Page)
}

func TestSignedPagesFitTogetherAndHoldEachRecordOnce(t *testing.T) {
	w := NewWorld(t)
	Equal(t, "entries of an empty log", len(pageFrom(w, 0).Entries), 0)
	book := w.AddedBook()
	w.AddBooks(511)
	Equal(t, "entries after a full page", len(pageFrom(w, 512).Entries), 0)
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", &pb.WithdrawBookRequest{Id: book.Id})

	first, rest, last := pageFrom(w, 0), pageFrom(w, 500), pageFrom(w, 512)
	Equal(t, "entries", [3]int{len(first.Entries), len(rest.Entries), len(last.Entries)}, [3]int{512, 12, 1})
	Equal(t, "full", [3]bool{first.IsFull, rest.IsFull, last.IsFull}, [3]bool{true, true, false})
	Equal(t, "marks", [3]string{first.Before, first.After, rest.After}, [3]string{"", last.Before, last.Before})
	Equal(t, "superseded", first.Entries[0].GetSuperseded(), book.Id)
	Equal(t, "withdrawn", last.Entries[0].GetBook().GetWithdrawn(), true)
	Equal(t, "retired blobs", len(last.Entries[0].GetBook().RetiredBlobs), 0)
	Equal(t, "archived key", first.Entries[1].GetBook().Files[0].ArchivedKey == nil, true)
	Equal(t, "start past the end", pageFrom(w, 1<<32-1).Start, 513)
}

func TestAMarkTellsTwoChangesOfOneBookApart(t *testing.T) {
	w := NewWorld(t)
	book := w.AddedBook()
	// As formats 1 and 2 left it.
	Equal(t, "stored", core.Update(w.Direct(), "changes/0", func(page *pb.ChangesPage) { page.Times = nil }), nil)
	for _, date := range []string{"2031-01-01", "2031-01-02"} {
		Do[pb.UpdateBooksResponse](w.On(date).Founder, "updateBooks", editing(&pb.BookUpdate{Id: book.Id, Details: book.Details}))
	}
	second, third := pageFrom(w, 1), pageFrom(w, 2)
	Equal(t, "mark with no time", second.Before, book.Id)
	Equal(t, "marks differ", third.Before != second.Before && third.Before != third.After, true)
}

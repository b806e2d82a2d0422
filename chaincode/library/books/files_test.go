package books_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/books"
)

const epub, pdf, mobi = pb.BookFormat_BOOK_FORMAT_EPUB, pb.BookFormat_BOOK_FORMAT_PDF, pb.BookFormat_BOOK_FORMAT_MOBI

func anyID() string { return hex.EncodeToString(Random(16)) }

func record(w *World, id string) *pb.Book { return Decode[pb.Book](w.State[books.BookKey(id)]) }

func add(w *World, format pb.BookFormat, change func(*pb.Book)) *pb.Book {
	request := w.NewBooks(1)
	request.Books[0].Book.Files[0].Format = format
	if change != nil {
		change(request.Books[0].Book)
	}
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	return w.LastChanged()
}

// addAgain reports whether the library took those bytes as a new title.
func addAgain(w *World, contentID string) bool {
	put := w.Putting("", epub, contentID)
	book := &pb.Book{Id: contentID, Details: &pb.BookDetails{Title: "Again"}, Files: []*pb.TitleFile{put.Files[0].File}}
	request := &pb.AddBooksRequest{KeyId: put.KeyId, Books: []*pb.NewBook{{Book: book, WrappedKeys: [][]byte{put.Files[0].WrappedKey}}}}
	return len(Do[pb.AddBooksResponse](w.Founder, "addBooks", request).Duplicates) == 0
}

func put(w *World, id string, format pb.BookFormat, contentID string) *pb.PutFile {
	return Do[pb.PutFilesResponse](w.Founder, "putFiles", w.Putting(id, format, contentID)).Files[0]
}

func merging(id string, others ...string) *pb.MergeBooksRequest {
	return &pb.MergeBooksRequest{Id: id, OtherIds: others}
}

func split(w *World, id string, format pb.BookFormat) string {
	return Do[pb.SplitBookResponse](w.Founder, "splitBook", &pb.SplitBookRequest{Id: id, Format: format}).Id
}

// leadTo checks the title that each id reaches.
func leadTo(t *testing.T, w *World, title string, ids ...string) {
	t.Helper()
	for _, id := range ids {
		edit := editing(&pb.BookUpdate{Id: id, Changed: &fieldmaskpb.FieldMask{}})
		if id == title || slices.ContainsFunc(record(w, title).Files, func(file *pb.TitleFile) bool { return file.Id == title && file.ContentId == id }) {
			Do[pb.UpdateBooksResponse](w.Founder, "updateBooks", edit)
			Equal(t, "the title of "+id, w.LastChanged().Id, title)
		} else {
			w.Founder.Refused("updateBooks", edit, contract.Conflict, title)
		}
	}
}

func TestAReplacedFileKeepsItsIDAndItsCrowd(t *testing.T) {
	w := NewWorld(t)
	book := add(w, pdf, func(b *pb.Book) { b.Details.Creators = []string{"Ann"} })
	Do[pb.UpdateBooksResponse](w.Founder, "updateBooks", editing(&pb.BookUpdate{Id: book.Id, Details: &pb.BookDetails{Title: "T", Creators: []string{"Bo"}}}))
	second, third, other := anyID(), anyID(), anyID()
	Equal(t, "replaced", put(w, book.Id, pdf, second).Replaced, true)
	equalBlobs(t, "retired", w.LastChanged().RetiredBlobs, book.Files[0].Blob)
	Equal(t, "file", put(w, second, pdf, third).FileId, book.Id)
	Equal(t, "logged", w.NewestLogEntry().Event, "filesReplaced")
	Equal(t, "a new format replaces", put(w, book.Id, epub, other).Replaced, false)
	Equal(t, "logged", w.NewestLogEntry().Event, "filesAdded")

	now := w.LastChanged()
	put(w, book.Id, pdf, third)
	Equal(t, "the same bytes change nothing", proto.Equal(w.LastChanged(), now), true)
	var files []string
	for _, file := range now.Files {
		files = append(files, file.Id, file.ContentId, file.CrowdAuthor)
	}
	Equal(t, "files", fmt.Sprint(files, now.FormerIds), fmt.Sprint([]string{other, other, "Bo", book.Id, third, "Ann"}, []string{second}))
	leadTo(t, w, book.Id, second, third, other)
	put(w, book.Id, pdf, second)
	Equal(t, "after going back", fmt.Sprint(w.LastChanged().FormerIds), fmt.Sprint([]string{third}))
	Equal(t, "keys that fail", len(Do[pb.CheckKeysResponse](&Person{World: w}, "checkKeys", &pb.CheckKeysRequest{}).BookIds), 0)
}

func TestAFileOrASourceBelongsToOneTitle(t *testing.T) {
	w := NewWorld(t)
	source, part := &pb.Source{Id: anyID()}, anyID()
	first, second := add(w, epub, func(b *pb.Book) { b.Source = source }), add(w, epub, nil)
	put(w, first.Id, pdf, part)
	for _, id := range []string{first.Id, part} {
		w.Founder.Refused("putFiles", w.Putting(second.Id, pdf, id), contract.BadInput, "belongs to")
		w.Founder.Refused("putFiles", w.Putting(first.Id, mobi, id), contract.BadInput, "has that file already")
		Equal(t, "added again", addAgain(w, id), false)
	}
	w.Founder.Refused("updateBooks", editing(&pb.BookUpdate{Id: second.Id, Details: second.Details, Source: source}), contract.BadInput, "that source")
	Equal(t, "a second title from the source", add(w, epub, func(b *pb.Book) { b.Source = source }).Id, first.Id)

	removal := &pb.RemoveFileRequest{Id: first.Id, Format: pdf}
	blob := w.LastChanged().Files[1].Blob
	Do[pb.RemoveFileResponse](w.Founder, "removeFile", removal)
	equalBlobs(t, "retired", w.LastChanged().RetiredBlobs, blob)
	w.Founder.Refused("removeFile", removal, contract.NotFound, "no PDF file")
	w.Founder.Refused("removeFile", &pb.RemoveFileRequest{Id: first.Id, Format: epub}, contract.BadInput, "only file")
	leadTo(t, w, first.Id, part, source.Id)
	put(w, second.Id, pdf, part)
	leadTo(t, w, second.Id, part)
	Equal(t, "former ids", len(record(w, first.Id).FormerIds), 0)
}

func TestAMergeKeepsEveryIDAndBodyAndFillsTheGaps(t *testing.T) {
	w := NewWorld(t)
	first := add(w, pdf, func(b *pb.Book) {
		b.Details, b.Source = &pb.BookDetails{Title: "Ferns", Series: "Plants"}, &pb.Source{Id: anyID()}
	})
	second := add(w, epub, func(b *pb.Book) {
		b.Cover, b.Source = AnyCover(), &pb.Source{Id: anyID()}
		b.Details = &pb.BookDetails{Title: "The Ferns", TitleSort: proto.String("Ferns, The"), Creators: []string{"Ann"}, Series: "Other", SeriesIndex: proto.Float64(2)}
	})
	third, twin := add(w, mobi, func(b *pb.Book) { b.Cover, b.Details.Description = AnyCover(), "" }), add(w, epub, nil)
	w.Founder.Refused("mergeBooks", merging(first.Id, second.Id, twin.Id), contract.BadInput, "both have a file of the format EPUB")
	w.Founder.Refused("mergeBooks", merging(first.Id), contract.BadInput, "two titles")

	Do[pb.MergeBooksResponse](w.Founder, "mergeBooks", merging(first.Id, second.Id, third.Id))
	merged := record(w, first.Id)
	Do[pb.MergeBooksResponse](w.Founder, "mergeBooks", merging(first.Id, second.Id, third.Id))
	Equal(t, "a second merge changes nothing", proto.Equal(record(w, first.Id), merged), true)
	Equal(t, "details", proto.Equal(merged.Details, &pb.BookDetails{Title: "Ferns", Series: "Plants", Creators: []string{"Ann"}}), true)
	Equal(t, "files", slices.EqualFunc(merged.Files, slices.Concat(second.Files, first.Files, third.Files), func(a, b *pb.TitleFile) bool { return proto.Equal(a, b) }), true)
	Equal(t, "cover", proto.Equal(merged.Cover, second.Cover), true)
	equalBlobs(t, "retired", slices.Concat(merged.RetiredBlobs, record(w, second.Id).RetiredBlobs, record(w, third.Id).RetiredBlobs), third.Cover.Blob)
	leadTo(t, w, first.Id, second.Id, third.Id, first.Source.Id, second.Source.Id)
}

func TestTheIDOfAMergedTitleChangesNothingInTheOneThatStayed(t *testing.T) {
	w := NewWorld(t)
	stayed, gone, third := add(w, epub, func(b *pb.Book) { b.Details.Title = "Ferns" }), add(w, pdf, nil), add(w, mobi, nil)
	Do[pb.MergeBooksResponse](w.Founder, "mergeBooks", merging(stayed.Id, gone.Id))
	for action, request := range map[string]proto.Message{
		"withdrawBook": &pb.WithdrawBookRequest{Id: gone.Id},
		"makeBookFree": &pb.MakeBookFreeRequest{Id: gone.Id},
		"updateBooks":  editing(&pb.BookUpdate{Id: gone.Id, Details: gone.Details}),
		"putFiles":     w.Putting(gone.Id, epub, anyID()),
		"removeFile":   &pb.RemoveFileRequest{Id: gone.Id, Format: epub},
		"mergeBooks":   merging(gone.Id, third.Id),
	} {
		w.Founder.Refused(action, request, contract.Conflict, "part of “Ferns”")
	}
	w.Founder.Refused("mergeBooks", merging(third.Id, gone.Id), contract.Conflict, "part of “Ferns”")
}

func TestAWriteIsRefusedIfTheFilesAreNotThoseThatSheSaw(t *testing.T) {
	w := NewWorld(t)
	id, first, corrected, hers := add(w, epub, nil).Id, anyID(), anyID(), anyID()
	put(w, id, pdf, first)
	put(w, id, pdf, corrected)
	for _, seen := range [][]string{{id}, {id, first}, {id, corrected, first}} {
		w.Founder.Refused("withdrawBook", &pb.WithdrawBookRequest{Id: id, ExpectedContentIds: seen}, contract.Conflict, "changed the files")
		w.Founder.Refused("makeBookFree", &pb.MakeBookFreeRequest{Id: id, ExpectedContentIds: seen}, contract.Conflict, "changed the files")
	}
	replacing := func(seen string) *pb.PutFilesRequest {
		return Changed(w.Putting(id, pdf, hers), func(r *pb.PutFilesRequest) { r.Files[0].ExpectedContentId = seen })
	}
	w.Founder.Refused("putFiles", replacing(first), contract.Conflict, "changed the PDF")
	w.Founder.Refused("removeFile", &pb.RemoveFileRequest{Id: id, Format: pdf, ExpectedContentId: first}, contract.Conflict, "changed the PDF")

	for _, replaces := range []bool{true, false} {
		Equal(t, "replaced", Do[pb.PutFilesResponse](w.Founder, "putFiles", replacing(corrected)).Files[0].Replaced, replaces)
	}
	Do[pb.MakeBookFreeResponse](w.Founder, "makeBookFree", &pb.MakeBookFreeRequest{Id: id, ExpectedContentIds: []string{hers, id}})
	Do[pb.RemoveFileResponse](w.Founder, "removeFile", &pb.RemoveFileRequest{Id: id, Format: pdf, ExpectedContentId: hers})
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", &pb.WithdrawBookRequest{Id: id, ExpectedContentIds: []string{id}})
}

func TestASplitLeavesEachFileAtItsOwnAddress(t *testing.T) {
	w := NewWorld(t)
	_, book := w.CoveredBook()
	second, third, corrected := anyID(), anyID(), anyID()
	put(w, book.Id, pdf, second)
	put(w, book.Id, mobi, third)
	put(w, book.Id, mobi, corrected)

	Equal(t, "the file that gave its id stays", split(w, book.Id, epub), book.Id)
	leadTo(t, w, book.Id, book.Id)
	leadTo(t, w, second, second, third, corrected)
	w.Founder.Refused("splitBook", &pb.SplitBookRequest{Id: book.Id, Format: epub}, contract.BadInput, "only file")
	Equal(t, "another file leaves", split(w, corrected, mobi), third)
	leadTo(t, w, third, third, corrected)
	for _, id := range []string{book.Id, second, third} {
		title := record(w, id)
		Equal(t, "its one file", fmt.Sprint(len(title.Files), title.Files[0].Id), fmt.Sprint(1, id))
		Equal(t, "cover", proto.Equal(title.Cover, book.Cover), true)
	}
}

func TestEveryFileOfAWithdrawnTitleComesBackAtItsAddress(t *testing.T) {
	w := NewWorld(t)
	book, merged, corrected := add(w, epub, nil), add(w, pdf, nil), anyID()
	Do[pb.MergeBooksResponse](w.Founder, "mergeBooks", merging(book.Id, merged.Id))
	put(w, book.Id, epub, corrected)
	files := w.LastChanged().Files
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", &pb.WithdrawBookRequest{Id: book.Id})
	equalBlobs(t, "retired", w.LastChanged().RetiredBlobs, book.Files[0].Blob, files[0].Blob, files[1].Blob)
	for _, id := range []string{book.Id, merged.Id, corrected} {
		w.Founder.Refused("withdrawBook", &pb.WithdrawBookRequest{Id: id}, contract.NotFound, "no book")
	}
	Equal(t, "the corrected file is added", addAgain(w, corrected), true)
	leadTo(t, w, book.Id, book.Id, corrected)
	w.Founder.Refused("withdrawBook", &pb.WithdrawBookRequest{Id: merged.Id}, contract.NotFound, "no book")
	Equal(t, "the merged file is added", addAgain(w, merged.Id), true)
	leadTo(t, w, merged.Id, merged.Id)
}

func TestOnlyAFreeTitleShowsItsKeys(t *testing.T) {
	w := NewWorld(t)
	book := add(w, epub, func(b *pb.Book) { b.Free, b.Files[0].FreeKey = true, Random(32) })
	Equal(t, "a request makes it free", book.Free || book.Files[0].FreeKey != nil, false)
	paid, part := add(w, mobi, nil), anyID()
	makeFree(w, book.Id)
	w.Founder.Refused("mergeBooks", merging(book.Id, paid.Id), contract.BadInput, "is free")
	put(w, book.Id, pdf, part)
	equalBlobs(t, "a new file's key", [][]byte{w.LastChanged().Files[1].FreeKey}, KeyOf(part))

	w.Founder.Refused("rekeyBook", w.Rekeying(book.Id), contract.Conflict, "files changed")
	Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", w.Rekeying(book.Id, part))
	key := w.LastChanged().Files[1].FreeKey
	Equal(t, "a new key shows", len(key) == 32 && !bytes.Equal(key, KeyOf(part)), true)
	equalBlobs(t, "a split file's key", [][]byte{record(w, split(w, book.Id, pdf)).Files[0].FreeKey}, key)
	Do[pb.RekeyBookResponse](w.Founder, "rekeyBook", Changed(w.Rekeying(part), func(r *pb.RekeyBookRequest) { r.EndFree = true }))
	Equal(t, "free after the end", w.LastChanged().Free || w.LastChanged().Files[0].FreeKey != nil, false)
}

func TestARecordOfAnEarlierFormatIsATitleOfOneFile(t *testing.T) {
	w := NewWorld(t)
	book := add(w, pdf, func(b *pb.Book) { b.Details.Creators = []string{"Ann"} })
	title := Changed(book, func(b *pb.Book) { b.Files = nil })
	file := Changed(book.Files[0], func(f *pb.TitleFile) { f.ContentId, f.CrowdAuthor = "", "" })
	w.State[books.BookKey(book.Id)] = append(Must(proto.Marshal(title)), Must(proto.Marshal(file))...)
	Equal(t, "record", proto.Equal(w.LastChanged(), book), true)
}

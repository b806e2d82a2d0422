package books_test

import (
	"math"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/books"
)

func TestTheLogGivesEveryBookItsOwnSlot(t *testing.T) {
	w := NewWorld(t)
	const count = books.SlotsPerShelf + 70
	w.AddBooks(count)
	nobody := &Person{World: w}
	Equal(t, "changes", Do[pb.GetFactsResponse](nobody, "getFacts", &pb.GetFactsRequest{}).Changes, count)
	next := uint32(5)
	for more := true; more; {
		page := Do[pb.GetChangesResponse](nobody, "getChanges", &pb.GetChangesRequest{Cursor: next})
		for _, book := range page.Books {
			Equal(t, "place", book.Files[0].Shelf*books.SlotsPerShelf+book.Files[0].Slot, next)
			next++
		}
		Equal(t, "cursor", page.Cursor, next)
		more = len(page.Books) > 0
	}
	Equal(t, "books read", next, count)
	Equal(t, "arrivals on the first shelf", len(w.Shelf(0).Arrivals), books.SlotsPerShelf)
	Equal(t, "arrivals on the second", len(w.Shelf(1).Arrivals), 70)
}

func TestABookIsAddedOnce(t *testing.T) {
	w := NewWorld(t)
	request := w.NewBooks(1)
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	Equal(t, "duplicate", Do[pb.AddBooksResponse](w.Founder, "addBooks", request).Duplicates[0], request.Books[0].Book.Id)
	Equal(t, "arrivals", len(w.Shelf(0).Arrivals), 1)
}

func TestABadRecordIsRefused(t *testing.T) {
	w := NewWorld(t)
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.Book)
	}{
		"hexadecimal":       {contract.BadInput, func(b *pb.Book) { b.Id = "../library" }},
		"its first file":    {contract.BadInput, func(b *pb.Book) { b.Files = nil }},
		"must differ":       {contract.BadInput, func(b *pb.Book) { b.Files = append(b.Files, b.Files[0]) }},
		"source's id":       {contract.BadInput, func(b *pb.Book) { b.Source = &pb.Source{} }},
		"digests":           {contract.TooLarge, func(b *pb.Book) { b.Source = &pb.Source{Id: b.Id, Digests: Random(257)} }},
		"library knows":     {contract.BadInput, func(b *pb.Book) { b.Files[0].Format = 99 }},
		"have a format":     {contract.BadInput, func(b *pb.Book) { b.Files[0].Format = 0 }},
		"2 GiB":             {contract.TooLarge, func(b *pb.Book) { b.Files[0].Size = uint64(limits.Max_BOOK_GIBIBYTES)<<30 + 1 }},
		"blob's hash":       {contract.BadInput, func(b *pb.Book) { b.Files[0].Blob = nil }},
		"title is empty":    {contract.BadInput, func(b *pb.Book) { b.Details = nil }},
		"control character": {contract.BadInput, func(b *pb.Book) { b.Details.Creators = []string{"A\nB"} }},
		"description":       {contract.TooLarge, func(b *pb.Book) { b.Details.Description = strings.Repeat("x", 5001) }},
		"other name":        {contract.TooLarge, func(b *pb.Book) { b.OtherNames = []string{strings.Repeat("x", 201)} }},
		"date":              {contract.BadInput, func(b *pb.Book) { b.Details.Published = "01/02/2024" }},
		"in the series":     {contract.BadInput, func(b *pb.Book) { b.Details.SeriesIndex = proto.Float64(math.NaN()) }},
		"A cover":           {contract.BadInput, func(b *pb.Book) { b.Cover = &pb.Cover{Blob: b.Files[0].Blob, MediaType: "text/html"} }},
	} {
		request := w.NewBooks(1)
		test.change(request.Books[0].Book)
		w.Founder.Refused("addBooks", request, test.code, cause)
	}
	w.Founder.Refused("addBooks", w.NewBooks(int(limits.Max_BOOKS_PER_REQUEST)+1), contract.TooLarge, "100 books")
}

func TestEveryTextOfTheDetailsHasARule(t *testing.T) {
	fields := (&pb.BookDetails{}).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		Equal(t, string(field.Name()), proto.HasExtension(field.Options(), pb.E_Text), field.Kind() == protoreflect.StringKind)
	}
}

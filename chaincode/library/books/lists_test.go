package books_test

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
)

func putList(w *World, request *pb.PutListRequest) string {
	return Do[pb.PutListResponse](w.Founder, "putList", request).Id
}

func allLists(w *World) []*pb.BookList {
	return Do[pb.GetListsResponse](&Person{World: w}, "getLists", &pb.GetListsRequest{}).Lists
}

func addedIDs(w *World, request *pb.AddBooksRequest) (ids []string) {
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	for _, entry := range request.Books {
		ids = append(ids, entry.Book.Id)
	}
	return ids
}

func TestAChangeToAListLeavesTheRestAsItIs(t *testing.T) {
	w := NewWorld(t)
	ids := addedIDs(w, w.NewBooks(4))
	a, b, c, d := ids[0], ids[1], ids[2], ids[3]
	letters := strings.NewReplacer(a, "a", b, "b", c, "c", d, "d")
	id := putList(w, &pb.PutListRequest{Name: proto.String(" Ferns "), Add: []string{a, b, a}})
	for _, step := range []struct {
		want    string
		request *pb.PutListRequest
	}{
		{"Ferns[a b c]", &pb.PutListRequest{Add: []string{c, a}}},
		{"Moss[a b c]", &pb.PutListRequest{Name: proto.String("Moss")}},
		{"Moss[c d a b]", &pb.PutListRequest{Add: []string{c, d}, BeforeBook: &a}},
		{"Moss[d a b c]", &pb.PutListRequest{Add: []string{c}, BeforeBook: proto.String("")}},
		{"Moss[d b c]", &pb.PutListRequest{Remove: []string{a}}},
		{"Moss[b c d]", &pb.PutListRequest{Add: []string{d}, Remove: []string{a}, BeforeBook: &a}},
	} {
		step.request.Id = id
		putList(w, step.request)
		list := allLists(w)[0]
		Equal(t, "list", letters.Replace(list.Name+fmt.Sprint(list.BookIds)), step.want)
	}
}

func TestListsAreOrderedAndRemovedAndNoIdComesBack(t *testing.T) {
	w := NewWorld(t)
	order := func() (all string) {
		for _, list := range allLists(w) {
			all += list.Id + list.Name
		}
		return all
	}
	first := putList(w, &pb.PutListRequest{Name: proto.String("a")})
	second := putList(w, &pb.PutListRequest{Name: proto.String("b"), BeforeList: &first})
	Equal(t, "order", order(), "2b1a")
	putList(w, &pb.PutListRequest{Id: second, BeforeList: proto.String("")})
	Equal(t, "order", order(), "1a2b")
	Do[pb.RemoveListResponse](w.Founder, "removeList", &pb.RemoveListRequest{Id: second})
	Equal(t, "logged", w.NewestLogEntry().Event+" "+w.NewestLogEntry().Text, "listRemoved b")
	putList(w, &pb.PutListRequest{Name: proto.String("b")})
	Equal(t, "order", order(), "1a3b")
	w.Founder.Refused("putList", &pb.PutListRequest{Id: second}, contract.NotFound, "no such list")
	w.Founder.Refused("removeList", &pb.RemoveListRequest{Id: second}, contract.NotFound, "no such list")
}

func TestAListTakesAMergedTitleForOneBook(t *testing.T) {
	w := NewWorld(t)
	request := w.NewBooks(2)
	request.Books[1].Book.Files[0].Format = pb.BookFormat_BOOK_FORMAT_PDF
	ids := addedIDs(w, request)
	id := putList(w, &pb.PutListRequest{Name: proto.String("Ferns"), Add: ids[1:]})
	Do[pb.MergeBooksResponse](w.Founder, "mergeBooks", &pb.MergeBooksRequest{Id: ids[0], OtherIds: ids[1:]})
	putList(w, &pb.PutListRequest{Id: id, Add: ids})
	Equal(t, "books", fmt.Sprint(allLists(w)[0].BookIds), fmt.Sprint(ids[:1]))
	putList(w, &pb.PutListRequest{Id: id, Remove: ids[1:]})
	Equal(t, "books", len(allLists(w)[0].BookIds), 0)
}

func TestListsKeepToTheirLimits(t *testing.T) {
	w := NewWorld(t)
	ids, extra := addedIDs(w, w.NewBooks(int(limits.Max_BOOKS_PER_LIST))), w.AddedBook().Id
	id := putList(w, &pb.PutListRequest{Name: proto.String("Ferns"), Add: ids})
	oneMore := &pb.PutListRequest{Id: id, Add: []string{extra}}
	w.Founder.Refused("putList", oneMore, contract.TooLarge, "at most 100 books in a list")
	Do[pb.WithdrawBookResponse](w.Founder, "withdrawBook", &pb.WithdrawBookRequest{Id: ids[0]})
	w.Founder.Refused("putList", &pb.PutListRequest{Id: id, Add: ids[:1]}, contract.NotFound, "no book with that id")
	putList(w, &pb.PutListRequest{Id: id})
	Equal(t, "a withdrawn title keeps its place", allLists(w)[0].BookIds[0], ids[0])
	putList(w, oneMore)
	Equal(t, "until the room is needed", allLists(w)[0].BookIds[0], ids[1])

	w.Founder.Refused("putList", &pb.PutListRequest{}, contract.BadInput, "name is empty")
	w.Founder.Refused("putList", &pb.PutListRequest{Name: proto.String("FERNS")}, contract.Conflict, "that name")
	for number := range limits.Max_LISTS - 1 {
		putList(w, &pb.PutListRequest{Name: proto.String(fmt.Sprint(int(number)))})
	}
	w.Founder.Refused("putList", &pb.PutListRequest{Name: proto.String("Moss")}, contract.TooLarge, "at most 20 lists")
}

package books

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(putList, removeList, getLists) }

const (
	listsKey     = "lists"
	booksPerList = int(limits.Max_BOOKS_PER_LIST)
)

var errNoList = contract.Refuse(contract.NotFound, "The library has no such list. Another librarian may have removed it.")

func getLists(c *core.Call, _ *pb.GetListsRequest) (*pb.GetListsResponse, error) {
	record, err := core.LoadOrEmpty[pb.ListsRecord](c, listsKey)
	return &pb.GetListsResponse{Lists: record.Lists}, err
}

func placeOfList(record *pb.ListsRecord, id string) int {
	return slices.IndexFunc(record.Lists, func(list *pb.BookList) bool { return list.Id == id })
}

func putList(c *core.Call, request *pb.PutListRequest) (*pb.PutListResponse, error) {
	record, err := core.LoadOrEmpty[pb.ListsRecord](c, listsKey)
	if err != nil {
		return nil, err
	}
	id, event := request.Id, "listEdited"
	if id == "" {
		record.Made++
		id, event = strconv.Itoa(int(record.Made)), "listMade"
		record.Lists = append(record.Lists, &pb.BookList{Id: id})
	}
	at := placeOfList(record, id)
	if at < 0 {
		return nil, errNoList
	}
	list := record.Lists[at]
	if request.Name != nil {
		list.Name = strings.TrimSpace(*request.Name)
	}
	if err := checkList(record, list); err != nil {
		return nil, err
	}
	if err := fillList(c, list, request); err != nil {
		return nil, err
	}
	if request.BeforeList != nil && *request.BeforeList != id {
		record.Lists = slices.Delete(record.Lists, at, at+1)
		record.Lists = insertAt(record.Lists, placeOfList(record, *request.BeforeList), list)
	}
	return &pb.PutListResponse{Id: id}, c.StoreLogged(listsKey, record, &pb.LogEntry{Event: event, Text: list.Name})
}

// insertAt takes -1 for the end.
func insertAt[T any](items []T, place int, added ...T) []T {
	if place < 0 {
		place = len(items)
	}
	return slices.Insert(items, place, added...)
}

func checkList(record *pb.ListsRecord, list *pb.BookList) error {
	if slices.ContainsFunc(record.Lists, func(other *pb.BookList) bool { return other != list && strings.EqualFold(other.Name, list.Name) }) {
		return contract.Refuse(contract.Conflict, "There is a list of that name already.")
	}
	return cmp.Or(core.CheckName("list's name", list.Name), core.CheckCount("lists", len(record.Lists), int(limits.Max_LISTS)))
}

func fillList(c *core.Call, list *pb.BookList, request *pb.PutListRequest) error {
	if err := core.CheckCount("books in a list", max(len(request.Add), len(request.Remove)), booksPerList); err != nil {
		return err
	}
	titles := titleFinder{c: c, isGone: map[string]bool{}}
	ids, added, removed := titles.idsOf(list.BookIds...), titles.idsOf(request.Add...), titles.idsOf(request.Remove...)
	before := titles.idsOf(request.GetBeforeBook())[0]
	if titles.err != nil {
		return titles.err
	}
	if slices.ContainsFunc(added, func(id string) bool { return titles.isGone[id] }) {
		return contract.Refuse(contract.NotFound, "The library has no book with that id.")
	}
	if request.BeforeBook == nil {
		added = without(added, ids...)
	}
	ids = without(ids, slices.Concat(removed, added)...)
	ids = insertAt(ids, slices.Index(ids, before), added...)
	// A withdrawn title keeps its place for when it is added again, unless the list needs the room.
	if len(ids) > booksPerList {
		ids = slices.DeleteFunc(ids, func(id string) bool { return titles.isGone[id] })
	}
	list.BookIds = ids
	return core.CheckCount("books in a list", len(ids), booksPerList)
}

// titleFinder notes the ids that no title answers to, and the first failure to read.
type titleFinder struct {
	c      *core.Call
	isGone map[string]bool
	err    error
}

// idsOf names each title once, by its own id. An id that no title answers to stays as it is.
func (f *titleFinder) idsOf(ids ...string) (own []string) {
	for _, id := range ids {
		book, err := titleOf(f.c, id)
		f.err = cmp.Or(f.err, err)
		if book == nil {
			f.isGone[id] = true
		} else {
			id = book.Id
		}
		if !slices.Contains(own, id) {
			own = append(own, id)
		}
	}
	return own
}

func removeList(c *core.Call, request *pb.RemoveListRequest) (*pb.RemoveListResponse, error) {
	record, err := core.LoadOrEmpty[pb.ListsRecord](c, listsKey)
	if err != nil {
		return nil, err
	}
	at := placeOfList(record, request.Id)
	if at < 0 {
		return nil, errNoList
	}
	entry := &pb.LogEntry{Event: "listRemoved", Text: record.Lists[at].Name}
	record.Lists = slices.Delete(record.Lists, at, at+1)
	return &pb.RemoveListResponse{}, c.StoreLogged(listsKey, record, entry)
}

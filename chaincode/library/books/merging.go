package books

import (
	"bytes"
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

// Both actions publish the title that gains a file before the one that loses it, so that whoever follows the log
// never takes the file's body for unused.
func init() { core.Handle(mergeBooks, splitBook) }

func mergeBooks(c *core.Call, request *pb.MergeBooksRequest) (*pb.MergeBooksResponse, error) {
	if len(request.OtherIds) == 0 {
		return nil, contract.Refuse(contract.BadInput, "A merge needs at least two titles.")
	}
	catalogue, err := loadCatalogue(c)
	if err := cmp.Or(err, core.CheckCount("books in one request", len(request.OtherIds), int(limits.Max_BOOKS_PER_REQUEST))); err != nil {
		return nil, err
	}
	book, err := findOwnBook(c, request.Id)
	if err != nil {
		return nil, err
	}
	entry := &pb.LogEntry{Event: "booksMerged", Text: book.Details.Title}
	for _, id := range request.OtherIds {
		other, err := findBook(c, id)
		if err != nil {
			return nil, err
		}
		if other.Id == book.Id {
			continue
		}
		if err := checkOwnID(other, id); err != nil {
			return nil, err
		}
		if err := absorb(c, catalogue, book, other); err != nil {
			return nil, err
		}
		entry.Count++
	}
	if entry.Count == 0 {
		return &pb.MergeBooksResponse{}, nil
	}
	return &pb.MergeBooksResponse{}, c.StoreLogged(catalogueKey, catalogue, entry)
}

func absorb(c *core.Call, catalogue *pb.CatalogueRecord, book, other *pb.Book) error {
	for _, file := range other.Files {
		if indexOf(book, file.Format) >= 0 {
			return contract.Refuse(contract.BadInput, "“%s” and “%s” both have a file of the format %s, and a title has one of each. Remove one of the two, or withdraw its title.",
				book.Details.Title, other.Details.Title, nameOf(file.Format))
		}
	}
	if book.Free != other.Free {
		return contract.Refuse(contract.BadInput, "Only one of “%s” and “%s” is free. Make both free, or neither, and then merge them.", book.Details.Title, other.Details.Title)
	}
	ids := slices.Concat(idsOf(book), idsOf(other))
	book.Files = append(book.Files, other.Files...)
	book.Cover, book.Source = cmp.Or(book.Cover, other.Cover), cmp.Or(book.Source, other.Source)
	if len(book.OtherNames) == 0 {
		book.OtherNames = other.OtherNames
	}
	fillDetails(book.Details, other.Details)
	keepFormerIDs(book, ids)
	if !bytes.Equal(book.Cover.GetBlob(), other.Cover.GetBlob()) {
		retire(other, other.Cover.GetBlob())
	}
	if err := publish(c, catalogue, book); err != nil {
		return err
	}
	if err := publish(c, catalogue, &pb.Book{Id: other.Id, Withdrawn: true, RetiredBlobs: other.RetiredBlobs}); err != nil {
		return err
	}
	return pointAll(c, idsOf(other), book)
}

// fillDetails gives a title the details that it lacks, except those that belong to one in which the two differ.
func fillDetails(details, other *pb.BookDetails) {
	offered := proto.CloneOf(other)
	if details.Title != other.Title {
		offered.TitleSort = nil
	}
	if len(details.Creators) > 0 && !slices.Equal(details.Creators, other.Creators) {
		offered.AuthorSort = nil
	}
	if details.Series != "" && details.Series != other.Series {
		offered.SeriesIndex = nil
	}
	own := details.ProtoReflect()
	offered.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if !own.Has(field) || own.Get(field).Interface() == "" {
			own.Set(field, value)
		}
		return true
	})
}

func pointAll(c *core.Call, ids []string, book *pb.Book) (err error) {
	for i := 0; i < len(ids) && err == nil; i++ {
		err = point(c, ids[i], book)
	}
	return err
}

func splitBook(c *core.Call, request *pb.SplitBookRequest) (*pb.SplitBookResponse, error) {
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	book, err := findBook(c, request.Id)
	if err != nil {
		return nil, err
	}
	file, err := takeFile(book, request.Format)
	if err != nil {
		return nil, err
	}
	leaving := &pb.Book{Details: book.Details, Cover: book.Cover, OtherNames: book.OtherNames, AddedAt: book.AddedAt, Free: book.Free, Files: []*pb.TitleFile{file}}
	alone := leaving
	// The title's id must go on leading to the file that has it too.
	if hasID(book.Id)(file) {
		book.Files, leaving.Files, alone = leaving.Files, book.Files, book
	}
	if err := found(c, leaving, leaving.Files[0].Id); err != nil {
		return nil, err
	}
	if err := cmp.Or(pointAll(c, idsOf(leaving), leaving), publish(c, catalogue, leaving), publish(c, catalogue, book)); err != nil {
		return nil, err
	}
	return &pb.SplitBookResponse{Id: alone.Id}, c.StoreLogged(catalogueKey, catalogue, &pb.LogEntry{Event: "bookSplit", Text: book.Details.Title})
}

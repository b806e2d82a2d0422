package books

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

// Every id has at most one record: a title, or a withdrawn record that points at one. A pointer counts only while
// its title lists the id, so none is ever deleted.

const maxFormerIDs = 256

// loadRecord returns nil for an id that was never given out. It reads a book of format 1 or 2 as a title of one file.
func loadRecord(c *core.Call, id string) (*pb.Book, error) {
	value, err := c.Get(bookKey(id))
	if value == nil || err != nil {
		return nil, err
	}
	book, known := &pb.Book{}, proto.UnmarshalOptions{DiscardUnknown: true}
	if err := known.Unmarshal(value, book); err != nil || book.Withdrawn || len(book.Files) > 0 {
		return book, err
	}
	file := &pb.TitleFile{}
	err = known.Unmarshal(value, file)
	file.ContentId, file.CrowdAuthor = file.Id, firstCreator(book)
	book.Files = []*pb.TitleFile{file}
	return book, err
}

func loggedRecord(c *core.Call, id string) (*pb.Book, error) {
	book, err := loadRecord(c, id)
	if book == nil && err == nil {
		return nil, contract.Refuse(contract.Damaged, "The ledger lacks a record that it should have.")
	}
	return book, err
}

func firstCreator(book *pb.Book) string {
	if creators := book.Details.GetCreators(); len(creators) > 0 {
		return creators[0]
	}
	return ""
}

// heldIDs are those that no other title can take.
func heldIDs(book *pb.Book) []string {
	ids := []string{book.Id}
	for _, file := range book.Files {
		ids = append(ids, file.Id, file.ContentId)
	}
	if book.Source != nil {
		ids = append(ids, book.Source.Id)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// idsOf lists every id that a title answers to.
func idsOf(book *pb.Book) []string { return slices.Concat(book.FormerIds, heldIDs(book)) }

func without(ids []string, others ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(others, id) })
}

// titleOf returns nil unless a title answers to the id.
func titleOf(c *core.Call, id string) (*pb.Book, error) {
	book, err := loadRecord(c, id)
	if pointer := book.GetPointer(); pointer != nil && err == nil {
		book, err = loadRecord(c, pointer.TitleId)
	}
	if err != nil || book == nil || book.Withdrawn || !slices.Contains(idsOf(book), id) {
		return nil, err
	}
	return book, nil
}

func findBook(c *core.Call, id string) (*pb.Book, error) {
	book, err := titleOf(c, id)
	if book == nil && err == nil {
		return nil, contract.Refuse(contract.NotFound, "The library has no book with that id.")
	}
	return book, err
}

// findOwnBook is for a write that cannot be undone. Whoever names a title by another id may have seen one that has
// since been merged into it.
func findOwnBook(c *core.Call, id string) (*pb.Book, error) {
	book, err := findBook(c, id)
	if err != nil {
		return nil, err
	}
	return book, checkOwnID(book, id)
}

// checkOwnID also takes the content id of the file that gave the title its id, since a title that comes back with
// corrected bytes is added under that.
func checkOwnID(book *pb.Book, id string) error {
	if id == book.Id || slices.ContainsFunc(book.Files, func(file *pb.TitleFile) bool { return file.Id == book.Id && file.ContentId == id }) {
		return nil
	}
	return contract.Refuse(contract.Conflict, "That book is now part of “%s”, whose id is %s. Nothing was changed.", book.Details.Title, book.Id)
}

func isHeld(c *core.Call, id string) (bool, error) {
	book, err := titleOf(c, id)
	return book != nil && slices.Contains(heldIDs(book), id), err
}

// isAnyHeld reports whether a title has the source or a file of a new book.
func isAnyHeld(c *core.Call, book *pb.Book) (held bool, err error) {
	if book.Source != nil {
		held, err = isHeld(c, book.Source.Id)
	}
	for i := 0; i < len(book.Files) && !held && err == nil; i++ {
		held, err = isHeld(c, book.Files[i].ContentId)
	}
	return held, err
}

// identifyFile names a file that is new to a title. Bytes that come back get the id that they had, so that
// readers' places and notes do too.
func identifyFile(c *core.Call, book *pb.Book, file *pb.TitleFile) error {
	record, err := loadRecord(c, file.ContentId)
	file.Id, file.CrowdAuthor = file.ContentId, firstCreator(book)
	earlier := record.GetPointer().GetFileId()
	if earlier == "" || err != nil || slices.ContainsFunc(book.Files, hasID(earlier)) {
		return err
	}
	held, err := isHeld(c, earlier)
	if !held || earlier == book.Id {
		file.Id = earlier
	}
	return err
}

func hasID(id string) func(*pb.TitleFile) bool {
	return func(file *pb.TitleFile) bool { return file.Id == id || file.ContentId == id }
}

// found gives a new title its id, and what an earlier title of that id retired.
func found(c *core.Call, book *pb.Book, id string) error {
	earlier, err := loadRecord(c, id)
	book.Id, book.RetiredBlobs = id, earlier.GetRetiredBlobs()
	return err
}

// publishClaiming publishes a title that answered to the ids `before`. It keeps those, and claims its new ones.
func publishClaiming(c *core.Call, catalogue *pb.CatalogueRecord, book *pb.Book, before []string) error {
	for _, id := range without(heldIDs(book), before...) {
		if err := release(c, catalogue, id); err != nil {
			return err
		}
		if err := point(c, id, book); err != nil {
			return err
		}
	}
	keepFormerIDs(book, before)
	return publish(c, catalogue, book)
}

func keepFormerIDs(book *pb.Book, ids []string) {
	former := without(ids, heldIDs(book)...)
	book.FormerIds = former[max(0, len(former)-maxFormerIDs):]
}

// release takes a former id from the title that has it, and refuses one that a title holds.
func release(c *core.Call, catalogue *pb.CatalogueRecord, id string) error {
	holder, err := titleOf(c, id)
	switch {
	case holder == nil:
		return err
	case slices.Contains(holder.FormerIds, id):
		holder.FormerIds = without(holder.FormerIds, id)
		return publish(c, catalogue, holder)
	case holder.Source.GetId() == id:
		return contract.Refuse(contract.BadInput, "“%s” has that source already.", holder.Details.Title)
	}
	return contract.Refuse(contract.BadInput, "That file belongs to “%s”. Merge the two titles, or withdraw that one first.", holder.Details.Title)
}

// point makes an id lead to a title. The id must not be another title's own.
func point(c *core.Call, id string, book *pb.Book) error {
	if id == book.Id {
		return nil
	}
	return core.Update(c, bookKey(id), func(record *pb.Book) {
		var fileID string
		if at := slices.IndexFunc(book.Files, hasID(id)); at >= 0 {
			fileID = book.Files[at].Id
		}
		record.Id, record.Withdrawn = id, true
		record.Pointer = &pb.Pointer{TitleId: book.Id, FileId: cmp.Or(fileID, record.Pointer.GetFileId())}
	})
}

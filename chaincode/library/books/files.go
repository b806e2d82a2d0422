package books

import (
	"cmp"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(putFiles, removeFile) }

func nameOf(format pb.BookFormat) string { return strings.TrimPrefix(format.String(), "BOOK_FORMAT_") }

// indexOf returns -1 if the title has no file of that format.
func indexOf(book *pb.Book, format pb.BookFormat) int {
	return slices.IndexFunc(book.Files, func(file *pb.TitleFile) bool { return file.Format == format })
}

func checkExpectedFiles(book *pb.Book, contentIDs []string) error {
	isUnseen := func(file *pb.TitleFile) bool { return !slices.Contains(contentIDs, file.ContentId) }
	if len(contentIDs) > 0 && (len(contentIDs) != len(book.Files) || slices.ContainsFunc(book.Files, isUnseen)) {
		return contract.Refuse(contract.Conflict, "Someone has just changed the files of “%s”. Look at the title again first.", book.Details.Title)
	}
	return nil
}

func checkExpectedFile(book *pb.Book, format pb.BookFormat, contentID string) error {
	if at := indexOf(book, format); contentID != "" && (at < 0 || book.Files[at].ContentId != contentID) {
		return contract.Refuse(contract.Conflict, "Someone has just changed the %s of “%s”. Look at the title again first.", nameOf(format), book.Details.Title)
	}
	return nil
}

// takeFile removes one of several files from a title, and returns it.
func takeFile(book *pb.Book, format pb.BookFormat) (*pb.TitleFile, error) {
	at := indexOf(book, format)
	if at < 0 {
		return nil, contract.Refuse(contract.NotFound, "“%s” has no %s file.", book.Details.Title, nameOf(format))
	}
	if len(book.Files) == 1 {
		return nil, contract.Refuse(contract.BadInput, "That is the only file of “%s”, and a title needs one.", book.Details.Title)
	}
	file := book.Files[at]
	book.Files = slices.Delete(book.Files, at, at+1)
	return file, nil
}

func putFiles(c *core.Call, request *pb.PutFilesRequest) (*pb.PutFilesResponse, error) {
	if err := cmp.Or(checkNewestKey(c, request.KeyId), core.CheckCount("files in one request", len(request.Files), int(limits.Max_BOOKS_PER_REQUEST))); err != nil {
		return nil, err
	}
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	response := &pb.PutFilesResponse{}
	added, replaced := &pb.LogEntry{Event: "filesAdded"}, &pb.LogEntry{Event: "filesReplaced"}
	for _, entry := range request.Files {
		book, err := findOwnBook(c, entry.Id)
		if err := cmp.Or(err, checkFile(entry.File)); err != nil {
			return nil, err
		}
		at := indexOf(book, entry.File.Format)
		if at >= 0 && book.Files[at].ContentId == entry.File.ContentId {
			response.Files = append(response.Files, &pb.PutFile{FileId: book.Files[at].Id})
			continue
		}
		if err := checkExpectedFile(book, entry.File.Format, entry.ExpectedContentId); err != nil {
			return nil, err
		}
		if err := putFile(c, catalogue, book, entry); err != nil {
			return nil, err
		}
		response.Files = append(response.Files, &pb.PutFile{FileId: entry.File.Id, Replaced: at >= 0})
		logged := added
		if at >= 0 {
			logged = replaced
		}
		logged.Text, logged.Count = cmp.Or(logged.Text, book.Details.Title), logged.Count+1
	}
	for _, logged := range []*pb.LogEntry{added, replaced} {
		if logged.Count > 0 && err == nil {
			err = c.StoreLogged(catalogueKey, catalogue, logged)
		}
	}
	return response, err
}

func putFile(c *core.Call, catalogue *pb.CatalogueRecord, book *pb.Book, entry *pb.NewFile) error {
	file, before := entry.File, idsOf(book)
	if at := indexOf(book, file.Format); at >= 0 {
		file.Id, file.CrowdAuthor = book.Files[at].Id, book.Files[at].CrowdAuthor
		retire(book, book.Files[at].Blob)
		book.Files = slices.Delete(book.Files, at, at+1)
	} else if err := identifyFile(c, book, file); err != nil {
		return err
	}
	if at := slices.IndexFunc(book.Files, hasID(file.ContentId)); at >= 0 {
		return contract.Refuse(contract.BadInput, "“%s” has that file already, as its %s.", book.Details.Title, nameOf(book.Files[at].Format))
	}
	if err := place(c, catalogue, file, entry.WrappedKey); err != nil {
		return err
	}
	book.Files = append(book.Files, file)
	return publishClaiming(c, catalogue, book, before)
}

func removeFile(c *core.Call, request *pb.RemoveFileRequest) (*pb.RemoveFileResponse, error) {
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	book, err := findOwnBook(c, request.Id)
	if err != nil {
		return nil, err
	}
	if err := checkExpectedFile(book, request.Format, request.ExpectedContentId); err != nil {
		return nil, err
	}
	before := idsOf(book)
	file, err := takeFile(book, request.Format)
	if err != nil {
		return nil, err
	}
	retire(book, file.Blob)
	if err := publishClaiming(c, catalogue, book, before); err != nil {
		return nil, err
	}
	return &pb.RemoveFileResponse{}, c.StoreLogged(catalogueKey, catalogue, &pb.LogEntry{Event: "fileRemoved", Text: book.Details.Title})
}

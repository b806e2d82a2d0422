package books

import (
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(makeBookFree) }

// makeBookFree has no opposite. A key that was public stays known, so only a rekey can end it.
func makeBookFree(c *core.Call, request *pb.MakeBookFreeRequest) (*pb.MakeBookFreeResponse, error) {
	book, err := findOwnBook(c, request.Id)
	if err != nil || book.Free {
		return &pb.MakeBookFreeResponse{}, err
	}
	if err := checkExpectedFiles(book, request.ExpectedContentIds); err != nil {
		return nil, err
	}
	catalogue, err := loadCatalogue(c)
	if err != nil {
		return nil, err
	}
	book.Free = true
	if err := publish(c, catalogue, book); err != nil {
		return nil, err
	}
	return &pb.MakeBookFreeResponse{}, c.StoreLogged(catalogueKey, catalogue, &pb.LogEntry{Event: "bookMadeFree", Text: book.Details.Title})
}

package members

import (
	"bytes"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(listNameKeys, listErasedNameKeys) }

const erasedNameKeys core.List = "erased-name-keys"

// eraseName has every relay erase the key of the account's name, once this write is committed.
func eraseName(c *core.Call, account *pb.AccountRecord) error {
	sealed := account.SealedName
	account.Member.Name, account.SealedName = "", nil
	if sealed == nil {
		return nil
	}
	return c.AppendTo(erasedNameKeys, sealed.KeyId)
}

// listErasedNameKeys is asked of every organisation's enclave by its relay, so it is also where each forgets those keys.
func listErasedNameKeys(c *core.Call, request *pb.ListErasedNameKeysRequest) (*pb.ListErasedNameKeysResponse, error) {
	page, err := c.ReadOn(erasedNameKeys, request.Cursor)
	for _, id := range page {
		c.ForgetNameKey(id)
	}
	return &pb.ListErasedNameKeysResponse{Ids: page}, err
}

func listNameKeys(c *core.Call, request *pb.ListNameKeysRequest) (*pb.ListNameKeysResponse, error) {
	accounts, next, err := readRolls(c, request.Cursor)
	response := &pb.ListNameKeysResponse{Next: next}
	for _, account := range accounts {
		if account.SealedName != nil {
			response.Ids = append(response.Ids, account.SealedName.KeyId)
		}
	}
	// The rolls' order would tell of the accounts' numbers.
	slices.SortFunc(response.Ids, bytes.Compare)
	return response, err
}

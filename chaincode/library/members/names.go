package members

import (
	"bytes"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(listNameKeys, listErasedNameKeys) }

const erasedNameKeys core.List = "erased-name-keys"

// eraseName has every relay erase a name's key, once this write is committed.
func eraseName(c *core.Call, sealed *pb.SealedName) error {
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

// listNameKeys goes through the rolls, and then the invitations, whose cursors follow those of the rolls.
func listNameKeys(c *core.Call, request *pb.ListNameKeysRequest) (*pb.ListNameKeysResponse, error) {
	accounts, next, err := readRolls(c, request.Cursor)
	if err != nil {
		return nil, err
	}
	var names []*pb.SealedName
	for _, account := range accounts {
		names = append(names, account.SealedName)
	}
	if next == 0 {
		invited, position, err := invitedNames(c, max(request.Cursor, rolls)-rolls)
		if err != nil {
			return nil, err
		}
		if names = append(names, invited...); position > 0 {
			next = rolls + position
		}
	}
	response := &pb.ListNameKeysResponse{Next: next}
	for _, name := range names {
		if name != nil {
			response.Ids = append(response.Ids, name.KeyId)
		}
	}
	// The rolls' order would tell of the accounts' numbers.
	slices.SortFunc(response.Ids, bytes.Compare)
	return response, nil
}

// invitedNames reads on from a position in the list of invitations, and returns the next, which is 0 at the end.
func invitedNames(c *core.Call, position uint32) (names []*pb.SealedName, next uint32, err error) {
	for len(names) < membersPerRead {
		ids, err := c.ReadOn(invitationList, position+uint32(len(names)))
		if len(ids) == 0 || err != nil {
			return names, 0, err
		}
		for _, id := range ids {
			invitation, err := findInvitation(c, id)
			if err != nil {
				return nil, 0, err
			}
			names = append(names, invitation.SealedName)
		}
	}
	return names, position + uint32(len(names)), nil
}

package members

import (
	"cmp"
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
)

func init() { core.Handle(replaceKeys, getBoxGrant) }

// maxFormerKeysSize has room for a hundred changes of keys.
const maxFormerKeysSize = 16*1024 + 64

func checkEncapsulationKey(key []byte) error {
	return core.CheckEncapsulationKey("encapsulation key", key)
}

func replaceKeys(c *core.Call, request *pb.ReplaceKeysRequest) (*pb.ReplaceKeysResponse, error) {
	next, err := c.Cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(checkEncapsulationKey(request.EncapsulationKey), core.CheckOpaque("former keys", request.FormerKeys, maxFormerKeysSize)); err != nil {
		return nil, err
	}
	if err := c.CheckAbsent(core.SignerKey(next.KeyID), contract.Refuse(contract.BadInput, "The new keys have been used in this library before.")); err != nil {
		return nil, err
	}
	c.Account.FormerKeys, c.Account.Member.EncapsulationKey = request.FormerKeys, request.EncapsulationKey
	if err := signWith(c, next, request.Locator); err != nil || !core.IsStaff(c.Account.Member) {
		return &pb.ReplaceKeysResponse{}, err
	}
	// A thief may have the former keys.
	if err := books.ShutOut(c, c.Account.Member); err != nil {
		return nil, err
	}
	if err := money.ShutOut(c, c.Account); err != nil {
		return nil, err
	}
	if err := c.Record(&pb.LogEntry{Event: "keysReplaced"}); err != nil || !core.HasRole(c.Account.Member, pb.Role_ROLE_LIBRARIAN) {
		return &pb.ReplaceKeysResponse{}, err
	}
	return &pb.ReplaceKeysResponse{}, books.ReviseKeyring(c, true)
}

// signWith makes next the only key that signs for the caller's account, and stores the account.
func signWith(c *core.Call, next contract.Signer, locator []byte) error {
	number := c.Account.Member.Account
	for _, id := range c.Account.KeyIds {
		if err := c.Store(core.SignerKey(id), &pb.KeyRecord{Account: number, ReplacedAt: c.Now().Unix()}); err != nil {
			return err
		}
	}
	c.Account.BoxHolder = boxHolder(c.Account)
	return adoptKey(c, next, locator)
}

// adoptKey lets a key sign for the caller's account, and stores the account.
func adoptKey(c *core.Call, key contract.Signer, locator []byte) error {
	if err := recordAlgorithm(c, key, locator); err != nil {
		return err
	}
	if err := c.Store(core.SignerKey(key.KeyID), &pb.KeyRecord{Account: c.Account.Member.Account}); err != nil {
		return err
	}
	c.Account.KeyIds = [][]byte{key.KeyID}
	return c.StoreAccount(c.Account)
}

func getBoxGrant(c *core.Call, _ *pb.GetBoxGrantRequest) (*pb.GetBoxGrantResponse, error) {
	grant, err := c.Grant("box-grant", boxHolder(c.Account))
	return &pb.GetBoxGrantResponse{Grant: grant}, err
}

// boxHolder lets the API keep a member's boxes together and cap them. The API never sees her
// public key, so it cannot tell whose they are.
func boxHolder(account *pb.AccountRecord) []byte {
	if len(account.BoxHolder) > 0 {
		return account.BoxHolder
	}
	holder := sha256.Sum256(contract.Fields("rainforest-box-holder-v1", account.KeyIds[0]))
	return holder[:]
}

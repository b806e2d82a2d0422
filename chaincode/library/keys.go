package library

import (
	"cmp"
	"crypto/mlkem"
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// maxFormerKeysSize has room for a hundred changes of keys.
const maxFormerKeysSize = 16*1024 + 64

func checkEncapsulationKey(key []byte) error {
	if _, err := mlkem.NewEncapsulationKey768(key); err != nil {
		return contract.Refuse(contract.BadInput, "The encapsulation key is not an ML-KEM-768 key.")
	}
	return nil
}

// cosigner returns the second key on a request that names the caller's account. That ties its signature
// to this account.
func (c *call) cosigner(account string) (contract.Signer, error) {
	if len(c.Caller()) != 2 || account != c.account.Member.Account {
		return contract.Signer{}, contract.Refuse(contract.Forbidden, "A second key must sign this request for your account.")
	}
	return c.Caller()[1], nil
}

func replaceKeys(c *call, request *pb.ReplaceKeysRequest) (*pb.ReplaceKeysResponse, error) {
	next, err := c.cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	known, err := c.Get(signerKey(next.KeyID))
	if err = cmp.Or(err, checkEncapsulationKey(request.EncapsulationKey),
		checkOpaque("former keys", request.FormerKeys, maxFormerKeysSize)); err != nil {
		return nil, err
	}
	if known != nil {
		return nil, contract.Refuse(contract.BadInput, "The new keys have been used in this library before.")
	}
	c.account.FormerKeys, c.account.Member.EncapsulationKey = request.FormerKeys, request.EncapsulationKey
	err = c.signWith(next, request.Locator)
	if isStaff(c.account.Member) {
		err = cmp.Or(err, c.shutOutFormerKeys(), c.record(&pb.LogEntry{Event: "keysReplaced"}))
	}
	if hasRole(c.account.Member, pb.Role_ROLE_LIBRARIAN) {
		err = cmp.Or(err, c.reviseKeyring(true))
	}
	return &pb.ReplaceKeysResponse{}, err
}

// signWith makes next the only key that signs for the caller's account, and stores the account.
func (c *call) signWith(next contract.Signer, locator []byte) error {
	number := c.account.Member.Account
	for _, id := range c.account.KeyIds {
		if err := c.store(signerKey(id), &pb.KeyRecord{Account: number, ReplacedAt: c.Now().Unix()}); err != nil {
			return err
		}
	}
	c.account.BoxHolder, c.account.KeyIds = boxHolder(c.account), [][]byte{next.KeyID}
	return cmp.Or(
		c.recordAlgorithm(next, locator), c.store(signerKey(next.KeyID), &pb.KeyRecord{Account: number}), c.storeAccount(c.account),
	)
}

func getBoxGrant(c *call, _ *pb.GetBoxGrantRequest) (*pb.GetBoxGrantResponse, error) {
	grant, err := c.grant("box-grant", boxHolder(c.account))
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

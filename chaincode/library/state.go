package library

import (
	"crypto/sha256"
	"fmt"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	stateVersion = 1
	// guardedVersion is that of a library with a committee or a retired algorithm, which a build that reads only the first would ignore.
	guardedVersion = 2
)

// pageSize is how many entries a page of changes or of arrivals holds.
const pageSize = 64

// The logical keys. The enclave hides them before they reach the ledger.
const (
	libraryKey   = "library"
	staffKey     = "staff"
	catalogueKey = "catalogue"
	tokenKey     = "token"
	agendaKey    = "agenda"
)

func accountKey(number string) string            { return "account/" + number }
func signerKey(keyID []byte) string              { return fmt.Sprintf("key/%x", keyID) }
func outcomeKey(author string, id []byte) string { return fmt.Sprintf("outcome/%s/%x", author, id) }
func depositKey(id []byte) string                { return fmt.Sprintf("deposit/%x", id) }
func rollKey(digits string) string               { return "roll/" + digits }
func invitationKey(hash []byte) string           { return fmt.Sprintf("invitation/%x", hash) }
func bookKey(id string) string                   { return "book/" + id }
func changesKey(page uint32) string              { return fmt.Sprintf("changes/%d", page) }
func shelfKey(id uint32) string                  { return fmt.Sprintf("shelf/%d", id) }
func ciphertextKey(shelf uint32) string          { return fmt.Sprintf("shelf/%d/ciphertext", shelf) }
func arrivalsKey(shelf, page uint32) string      { return fmt.Sprintf("shelf/%d/arrivals/%d", shelf, page) }
func usedKeyIDKey(keyID []byte) string           { return fmt.Sprintf("used-key-id/%x", keyID) }
func apiKeyKey(id []byte) string                 { return fmt.Sprintf("api-key/%x", id) }
func claimKey(signature []byte) string           { return fmt.Sprintf("claim/%x", sha256.Sum256(signature)) }
func cipherKey(id []byte) string                 { return fmt.Sprintf("cipher/%x", id) }
func cipherBytesKey(id []byte) string            { return fmt.Sprintf("cipher/%x/ciphertext", id) }
func locatorKey(locator []byte) string           { return fmt.Sprintf("locator/%x", locator) }
func allowanceKey(number string) string          { return "allowance/" + number }
func admissionKey(claims []byte) string          { return fmt.Sprintf("admission/%x", sha256.Sum256(claims)) }
func proposalKey(id []byte) string               { return fmt.Sprintf("proposal/%x", id) }
func motionKey(id []byte) string                 { return fmt.Sprintf("proposal/%x/motion", id) }
func entryKey(id []byte, member int) string      { return fmt.Sprintf("proposal/%x/entry/%d", id, member) }
func keyRoundKey(id []byte, round, member int) string {
	return fmt.Sprintf("proposal/%x/round/%d/%d", id, round, member)
}
func formedKey(id []byte) string      { return fmt.Sprintf("proposal/%x/key", id) }
func epochKey(epoch uint32) string    { return fmt.Sprintf("committee/%d/key", epoch) }
func runCountKey(keyID []byte) string { return fmt.Sprintf("committee-runs/%x", keyID) }
func pinKey(run []byte) string        { return fmt.Sprintf("pin/%x", run) }

func keptSharesKey(number string) string       { return "shares/" + number }
func shareKey(number string, id []byte) string { return fmt.Sprintf("shares/%s/%x", number, id) }

// load returns nil for an absent record.
func load[T any, Record message[T]](c *call, key string) (Record, error) {
	return parse[T, Record](c.Get(key))
}

func parse[T any, Record message[T]](value []byte, err error) (Record, error) {
	if value == nil || err != nil {
		return nil, err
	}
	record := Record(new(T))
	return record, proto.Unmarshal(value, record)
}

// loadOrEmpty returns an empty record for an absent one.
func loadOrEmpty[T any, Record message[T]](c *call, key string) (Record, error) {
	record, err := load[T, Record](c, key)
	if record == nil {
		record = new(T)
	}
	return record, err
}

// loadNamed is for a record that another one names, so its absence is damage.
func loadNamed[T any, Record message[T]](c *call, key string) (Record, error) {
	record, err := load[T, Record](c, key)
	if record == nil && err == nil {
		return nil, contract.Refuse(contract.Damaged, "The ledger lacks a record that it should have.")
	}
	return record, err
}

func (c *call) store(key string, record proto.Message) error {
	value, err := proto.Marshal(record)
	if err != nil {
		return err
	}
	return c.Put(key, value)
}

func (c *call) storeAccount(account *pb.AccountRecord) error {
	return c.store(accountKey(account.Member.Account), account)
}

func (c *call) loadLibrary() (err error) {
	c.library, err = load[pb.LibraryRecord](c, libraryKey)
	if err == nil && c.library != nil && c.library.Version != stateVersion && c.library.Version != guardedVersion {
		return contract.Refuse(contract.Damaged, "The ledger has format %d, and this build reads format %d. Use a newer Rainforest.",
			c.library.Version, guardedVersion)
	}
	return err
}

func (c *call) loadCaller() error {
	if len(c.Caller()) == 0 {
		return nil
	}
	key, err := load[pb.KeyRecord](c, signerKey(c.Caller()[0].KeyID))
	if err != nil {
		return err
	}
	if key == nil {
		return c.loadAPIKey(c.Caller()[0].KeyID)
	}
	c.keyReplaced = key.ReplacedAt != 0
	c.account, err = loadNamed[pb.AccountRecord](c, accountKey(key.Account))
	return err
}

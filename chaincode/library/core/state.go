package core

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
)

// messageOf is a pointer to a generated message type.
type messageOf[T any] interface {
	*T
	proto.Message
}

const (
	StateVersion = 1
	// GuardedVersion is that of a library with a committee or a retired algorithm, which a build that reads only the first would ignore.
	GuardedVersion = 2
)

// The logical keys that several subjects use. The enclave hides every key before it reaches the ledger.
const (
	LibraryKey = "library"
	StaffKey   = "staff"
)

func AccountKey(number string) string { return "account/" + number }
func SignerKey(keyID []byte) string   { return fmt.Sprintf("key/%x", keyID) }
func APIKeyKey(id []byte) string      { return fmt.Sprintf("api-key/%x", id) }

// Load returns nil for an absent record.
func Load[T any, Record messageOf[T]](c *Call, key string) (Record, error) {
	return Parse[T, Record](c.Get(key))
}

func Parse[T any, Record messageOf[T]](value []byte, err error) (Record, error) {
	if value == nil || err != nil {
		return nil, err
	}
	record := Record(new(T))
	return record, proto.Unmarshal(value, record)
}

// LoadOrEmpty returns an empty record for an absent one.
func LoadOrEmpty[T any, Record messageOf[T]](c *Call, key string) (Record, error) {
	record, err := Load[T, Record](c, key)
	if record == nil {
		record = new(T)
	}
	return record, err
}

// LoadNamed is for a record that another one names, so its absence is damage.
func LoadNamed[T any, Record messageOf[T]](c *Call, key string) (Record, error) {
	return Find[T, Record](c, key, errRecordLost)
}

func (c *Call) Store(key string, record proto.Message) error {
	value, err := proto.Marshal(record)
	if err != nil {
		return err
	}
	return c.Put(key, value)
}

// Update changes a record, which starts empty, and stores it.
func Update[T any, Record messageOf[T]](c *Call, key string, change func(Record)) error {
	record, err := LoadOrEmpty[T, Record](c, key)
	if err != nil {
		return err
	}
	change(record)
	return c.Store(key, record)
}

// Find returns the given refusal for an absent record.
func Find[T any, Record messageOf[T]](c *Call, key string, absent error) (Record, error) {
	record, err := Load[T, Record](c, key)
	if record == nil && err == nil {
		return nil, absent
	}
	return record, err
}

// CheckAbsent returns the given refusal for a key that is taken.
func (c *Call) CheckAbsent(key string, taken error) error {
	if value, err := c.Get(key); value == nil || err != nil {
		return err
	}
	return taken
}

var errRecordLost = contract.Refuse(contract.Damaged, "The ledger lacks a record that it should have.")

// Package core holds what several subjects of the rules need. A handler, which [Handle] registers, gets a [Call]
// with the library's record and the caller's account. It reads records with [Load] or [Find], writes them with
// [Call.Store], and logs what staff do with [Call.Record].
package core

import (
	"bytes"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const apiKeyIDSize = 8

// Call is one request, with the records that nearly every handler needs.
type Call struct {
	contract.Call
	// SetupCodeHash is the SHA-256 of the code that founds the library.
	SetupCodeHash []byte
	// Library is nil until the library is founded.
	Library *pb.LibraryRecord
	// Account is nil unless a member signed the request.
	Account *pb.AccountRecord
	// keyReplaced says that the key which signed is a former one of that account.
	keyReplaced bool
	// APIKey is nil unless an API key signed the request.
	APIKey *pb.ApiKey
	// Approved says that the committee has approved what the account does.
	Approved bool
}

// APIKeyID is short enough to type. It only finds the record, which holds the whole hash.
func APIKeyID(keyID []byte) []byte { return keyID[:apiKeyIDSize] }

func (c *Call) loadAPIKey(keyID []byte) error {
	key, err := Load[pb.ApiKey](c, APIKeyKey(APIKeyID(keyID)))
	if bytes.Equal(key.GetKeyId(), keyID) {
		c.APIKey = key
	}
	return err
}

func (c *Call) LoadLibrary() (err error) {
	c.Library, err = Load[pb.LibraryRecord](c, LibraryKey)
	if err == nil && c.Library != nil && c.Library.Version != StateVersion && c.Library.Version != GuardedVersion {
		return contract.Refuse(contract.Damaged, "The ledger has format %d, and this build reads format %d. Use a newer Rainforest.",
			c.Library.Version, GuardedVersion)
	}
	return err
}

func (c *Call) LoadCaller() error {
	if len(c.Caller()) == 0 {
		return nil
	}
	key, err := Load[pb.KeyRecord](c, SignerKey(c.Caller()[0].KeyID))
	if err != nil {
		return err
	}
	if key == nil {
		return c.loadAPIKey(c.Caller()[0].KeyID)
	}
	c.keyReplaced = key.ReplacedAt != 0
	c.Account, err = c.LoadAccount(key.Account)
	return err
}

// Package contract is all that rules inside the enclave may know of it. A [Contract] names its
// functions and runs them on a [Call]; it never sees Fabric, a ledger key or a ciphertext.
package contract

import (
	"time"

	"rainforest/chaincode/gen/enclavepb"
)

// Kind says how a function may be called.
type Kind int

const (
	// Unknown is the kind of a name that is no function.
	Unknown Kind = iota
	// Public functions take no caller and answer in the clear. They cannot write.
	Public
	// Read functions are sealed, cannot write, and see committed state only: never the writes of an
	// earlier request in their batch, which the relay is free to drop.
	Read
	// Write functions are sealed. The relay has their reply before the commit, so it holds no secret.
	Write
)

// Contract is a set of functions over private state.
type Contract interface {
	Kind(function string) Kind
	// Run returns the function's encoded result. After an error its writes are dropped; the caller
	// sees a [*Refusal] as it is, and no detail of any other error.
	Run(call Call, request Request) ([]byte, error)
	// Admits refuses a further enclave, which the governors have admitted, if the contract's own rules
	// ask for more. The call is that of a Public function, and claims are encoded Claims.
	Admits(call Call, claims []byte) error
}

// Request is what a caller asked for, and signed.
type Request struct {
	Function  string
	Arguments []byte
	// ActionID is [ActionIDSize] bytes for a Write, and stays the same through a caller's retries.
	ActionID []byte
}

// ActionIDSize is the length of an action id in bytes.
const ActionIDSize = 16

// Signer is a key whose signature on the request has been verified.
type Signer struct {
	// KeyID is the SHA-256 of the key, with its algorithm.
	KeyID     []byte
	Algorithm enclavepb.SignatureAlgorithm
	// Verify reports whether the same key made a further signature.
	Verify func(message, signature []byte) bool
}

// Call is one request's view of the enclave.
type Call interface {
	// Get returns nil for an absent key, and sees this call's own writes. The value must not be changed.
	Get(key string) ([]byte, error)
	// GetRare is Get for a key that is nearly always absent. The enclave may presume so, which saves asking
	// the peer. If that is wrong, nothing of the run counts.
	GetRare(key string) ([]byte, error)
	// Put stores a value that is not empty.
	Put(key string, value []byte) error
	Delete(key string) error
	// SealName encrypts a name under a new key, which the relay keeps outside the ledger. It fails except in a Write.
	SealName(name string) (keyID, sealed []byte, err error)
	// OpenName returns "" if the key is gone. It fails except in a Read, so that no name finds its way into a block.
	OpenName(keyID, sealed []byte) (string, error)
	// ForgetNameKey drops a key from the enclave's memory.
	ForgetNameKey(keyID []byte)
	// Caller lists who signed the request.
	Caller() []Signer
	// KeyID is the [Signer.KeyID] that an ML-DSA-65 public key would have.
	KeyID(publicKey []byte) []byte
	// Now is checked by the endorsers for a Write only, so no read may unlock anything by date.
	Now() time.Time
	// LibraryID is the channel's name.
	LibraryID() string
	// Notarize returns an encoded Notice: the payload, signed for a purpose under [Call.NotaryKey].
	// It fails in a Write, whose notice would vouch for what may never commit.
	Notarize(purpose string, payload []byte) ([]byte, error)
	// NotaryKey is the ML-DSA-65 public key that all enclaves of the library share.
	NotaryKey() []byte
	// Witnesses lists the ML-DSA-65 keys of the library's registered enclaves.
	Witnesses() ([][]byte, error)
	// Witness signs a message under this enclave's own key, and returns that key too. It fails in a Write,
	// as Notarize does, and for a message that could pass for one of the enclave's own.
	Witness(message []byte) (key, signature []byte, err error)
}

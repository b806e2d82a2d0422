package cores

// #cgo LDFLAGS: -lm
// #include "tdue.h"
import "C"

import (
	"crypto/rand"
	"crypto/sha3"
	"encoding/binary"
	"errors"
	"sync"
	"unsafe"
)

// Sizes in bytes, and the number of updates that a shelf bears between refreshes.
const (
	TDUESeedSize      = C.TDUE_SEED_BYTES
	TDUEKeyIDSize     = C.TDUE_KEY_ID_BYTES
	TDUEPublicKeySize = C.TDUE_PUBLIC_KEY_BYTES
	TDUEShelfSize     = C.TDUE_SHELF_BYTES
	TDUETokenSize     = C.TDUE_TOKEN_BYTES
	TDUECapacity      = C.TDUE_CAPACITY
	TDUEMaxHops       = C.TDUE_MAX_HOPS
)

// The refusals of docs/specifications/tdue.md. They are returned unwrapped.
var (
	ErrTDUEVersion  = errors.New("the TDUE format version is unknown")
	ErrTDUEFormat   = errors.New("a TDUE seed, key, shelf or token is malformed")
	ErrTDUETooLong  = errors.New("the message does not fit on a shelf")
	ErrTDUEDecrypt  = errors.New("the seed does not open the shelf")
	ErrTDUESeed     = errors.New("the seed's trapdoor is too long to make a token")
	ErrTDUENotShort = errors.New("a row of the token is too long")
	ErrTDUEWrongKey = errors.New("the token is for another key")
	ErrTDUERelation = errors.New("the token does not lead to the key that it names")
	ErrTDUEWorn     = errors.New("the shelf must be refreshed, as it bears no more updates")
)

var tdueErrors = [...]error{
	C.TDUE_OK:        nil,
	C.TDUE_VERSION:   ErrTDUEVersion,
	C.TDUE_FORMAT:    ErrTDUEFormat,
	C.TDUE_TOO_LONG:  ErrTDUETooLong,
	C.TDUE_DECRYPT:   ErrTDUEDecrypt,
	C.TDUE_SEED:      ErrTDUESeed,
	C.TDUE_NOT_SHORT: ErrTDUENotShort,
	C.TDUE_WRONG_KEY: ErrTDUEWrongKey,
	C.TDUE_RELATION:  ErrTDUERelation,
	C.TDUE_WORN:      ErrTDUEWorn,
}

var initTDUE = sync.OnceFunc(func() { C.tdue_init() })

// A *sync.Pool for each size. Fresh megabytes for each shelf would keep the collector and the kernel busy.
var tdueWorkspaces sync.Map

// runTDUE lends call an output and a workspace, which it wipes, and returns the output unless call refuses.
func runTDUE(outputSize int, workspaceSize C.size_t, call func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status) ([]byte, error) {
	initTDUE()
	entry, _ := tdueWorkspaces.LoadOrStore(workspaceSize, workspacePool(workspaceSize))
	pool := entry.(*sync.Pool)
	out, work := make([]byte, outputSize), pool.Get().(*[]byte)
	defer pool.Put(work)
	defer clear(*work)
	if err := tdueErrors[call(pointer(out), unsafe.Pointer(pointer(*work)))]; err != nil {
		return nil, err
	}
	return out, nil
}

func freshTDUESeed() []byte {
	seed := make([]byte, TDUESeedSize)
	rand.Read(seed) // never fails
	return seed
}

// TDUEPublicKey derives the public key of a month seed.
func TDUEPublicKey(seed []byte) ([]byte, error) {
	return runTDUE(TDUEPublicKeySize, C.tdue_public_key_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_public_key(out, pointer(seed), length(seed), work)
	})
}

// TDUEKeyID hashes a public key, without checking it.
func TDUEKeyID(publicKey []byte) []byte {
	id := sha3.Sum256(publicKey)
	return id[:]
}

// TDUEArrivalsKey derives the key under which a new book's key waits for its shelf.
func TDUEArrivalsKey(seed []byte) ([]byte, error) {
	return runTDUE(TDUESeedSize, 0, func(out *C.uint8_t, _ unsafe.Pointer) C.tdue_status {
		return C.tdue_arrivals_key(out, pointer(seed), length(seed))
	})
}

// TDUEEncrypt puts a message of at most TDUECapacity bytes on a fresh shelf.
func TDUEEncrypt(publicKey, message []byte) ([]byte, error) {
	coins := freshTDUESeed()
	defer clear(coins)
	return tdueEncrypt(publicKey, message, coins)
}

func tdueEncrypt(publicKey, message, coins []byte) ([]byte, error) {
	return runTDUE(TDUEShelfSize, C.tdue_encrypt_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_encrypt(out, pointer(publicKey), length(publicKey), pointer(message), length(message),
			pointer(coins), length(coins), work)
	})
}

// TDUEDecrypt opens a shelf. Whether it succeeds on a shelf of someone else's choosing must stay secret.
func TDUEDecrypt(seed, shelf []byte) ([]byte, error) {
	size := make([]byte, 4)
	padded, err := runTDUE(TDUECapacity, C.tdue_decrypt_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_decrypt(out, pointer(size), pointer(seed), length(seed), pointer(shelf), length(shelf), work)
	})
	return padded[:binary.LittleEndian.Uint32(size)], err
}

// TDUEInspect checks the whole encoding of a shelf, and returns its key id and how often it was updated.
func TDUEInspect(shelf []byte) (keyID []byte, hops int, err error) {
	var count C.uint8_t
	keyID, err = runTDUE(TDUEKeyIDSize, 0, func(out *C.uint8_t, _ unsafe.Pointer) C.tdue_status {
		return C.tdue_inspect(out, &count, pointer(shelf), length(shelf))
	})
	return keyID, int(count), err
}

// TDUERotate draws the next month's seed, and makes the only token that leads to it.
func TDUERotate(oldSeed []byte) (seed, token []byte, err error) {
	entropy := freshTDUESeed()
	defer clear(entropy)
	return tdueRotate(oldSeed, entropy)
}

func tdueRotate(oldSeed, entropy []byte) (seed, token []byte, err error) {
	seed = make([]byte, TDUESeedSize)
	token, err = runTDUE(TDUETokenSize, C.tdue_rotate_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_rotate(pointer(seed), out, pointer(oldSeed), length(oldSeed), pointer(entropy), length(entropy), work)
	})
	if err != nil {
		return nil, nil, err
	}
	return seed, token, nil
}

// TDUEAccept checks that a token starts from publicKey and is short, and returns the public key that it leads
// to. It does not show who made the token.
func TDUEAccept(publicKey, token []byte) ([]byte, error) {
	return runTDUE(TDUEPublicKeySize, C.tdue_accept_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_accept(out, pointer(publicKey), length(publicKey), pointer(token), length(token), work)
	})
}

// A TDUEUpdater moves any number of shelves to a new key. It takes 7.6 MB, holds no secret, and may be shared
// by goroutines.
type TDUEUpdater struct{ state []byte }

// NewTDUEUpdater prepares a token that TDUEAccept has passed, with the key that TDUEAccept returned.
func NewTDUEUpdater(newPublicKey, token []byte) (*TDUEUpdater, error) {
	initTDUE()
	state := newWorkspace(C.tdue_updater_size())
	status := C.tdue_updater_prepare(unsafe.Pointer(pointer(state)), pointer(newPublicKey), length(newPublicKey),
		pointer(token), length(token))
	if err := tdueErrors[status]; err != nil {
		return nil, err
	}
	return &TDUEUpdater{state}, nil
}

// Update returns the shelf under the new key. The same arguments always give the same bytes.
func (u *TDUEUpdater) Update(shelfID uint32, shelf []byte) ([]byte, error) {
	return runTDUE(TDUEShelfSize, C.tdue_updater_apply_workspace(), func(out *C.uint8_t, work unsafe.Pointer) C.tdue_status {
		return C.tdue_updater_apply(out, unsafe.Pointer(pointer(u.state)), C.uint32_t(shelfID), pointer(shelf), length(shelf), work)
	})
}

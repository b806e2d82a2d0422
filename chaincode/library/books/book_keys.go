package books

import (
	"crypto/aes"
	"crypto/cipher"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

const wrapVersion = 1

// wrapper holds a book's key as the SDK does: the version, a random nonce and the AES-256-GCM ciphertext.
type wrapper struct {
	aead    cipher.AEAD
	context []byte
}

func newWrapper(key, context []byte) (wrapper, error) {
	block, err := aes.NewCipher(key)
	if err != nil {
		return wrapper{}, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return wrapper{aead, context}, err
}

func (w wrapper) wrap(bookKey []byte) []byte {
	return w.aead.Seal([]byte{wrapVersion}, nil, bookKey, w.context)
}

// unwrap returns nil for anything but a key that was wrapped in this way.
func (w wrapper) unwrap(wrapped []byte) []byte {
	if len(wrapped) != 1+core.KeySize+w.aead.Overhead() || wrapped[0] != wrapVersion {
		return nil
	}
	bookKey, _ := w.aead.Open(nil, nil, wrapped[1:], w.context)
	return bookKey
}

func arrivalWrapper(libraryID string, seed *pb.MonthSeed, bookID string) (wrapper, error) {
	key, err := cores.TDUEArrivalsKey(seed.GetSeed())
	if err != nil {
		return wrapper{}, err
	}
	return newWrapper(key, contract.Fields("rainforest-arrival-v1", []byte(libraryID), []byte(bookID)))
}

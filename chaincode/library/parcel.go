package library

import (
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/mlkem"
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	parcelVersion = 1
	maxParcelSize = 256
)

// sealParcel encrypts contents to a member's ML-KEM key.
func (c *call) sealParcel(to *pb.Member, purpose string, contents []byte) (*pb.Parcel, error) {
	recipient, err := mlkem.NewEncapsulationKey768(to.EncapsulationKey)
	if err != nil {
		return nil, err
	}
	secret, kemCiphertext := recipient.Encapsulate()
	aead, err := parcelCipher(secret, c.LibraryID(), purpose, kemCiphertext)
	if err != nil {
		return nil, err
	}
	// The key seals one message, so the nonce is zero.
	ciphertext := aead.Seal(nil, make([]byte, aead.NonceSize()), contents, nil)
	return &pb.Parcel{Version: parcelVersion, KemCiphertext: kemCiphertext, Ciphertext: ciphertext}, nil
}

func parcelCipher(secret []byte, libraryID, purpose string, kemCiphertext []byte) (cipher.AEAD, error) {
	info := contract.Fields("rainforest-parcel-v1", []byte(libraryID), []byte(purpose), kemCiphertext)
	key, err := hkdf.Key(sha256.New, secret, nil, string(info), 32)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCM(block)
}

func checkParcel(name string, parcel *pb.Parcel) error {
	if parcel.GetVersion() != parcelVersion || len(parcel.Epochs) > 0 {
		return contract.Refuse(contract.BadInput, "The %s is missing, or of an unknown version.", name)
	}
	return cmp.Or(
		checkSize(name+"'s ML-KEM ciphertext", parcel.KemCiphertext, mlkem.CiphertextSize768),
		checkOpaque(name, parcel.Ciphertext, maxParcelSize),
	)
}

package core

import (
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/mlkem"
	"crypto/sha256"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// KeySize is that of every symmetric key.
const KeySize = 32

const grantLifetime = 15 * time.Minute

const (
	ParcelVersion = 1
	maxParcelSize = 256
)

// SealParcel encrypts contents to a member's ML-KEM key.
func (c *Call) SealParcel(to *pb.Member, purpose string, contents []byte) (*pb.Parcel, error) {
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
	return &pb.Parcel{Version: ParcelVersion, KemCiphertext: kemCiphertext, Ciphertext: ciphertext}, nil
}

func parcelCipher(secret []byte, libraryID, purpose string, kemCiphertext []byte) (cipher.AEAD, error) {
	info := contract.Fields("rainforest-parcel-v1", []byte(libraryID), []byte(purpose), kemCiphertext)
	key, err := hkdf.Key(sha256.New, secret, nil, string(info), KeySize)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCM(block)
}

func CheckParcel(name string, parcel *pb.Parcel) error {
	if parcel.GetVersion() != ParcelVersion || len(parcel.Epochs) > 0 {
		return contract.Refuse(contract.BadInput, "The %s is missing, or of an unknown version.", name)
	}
	return cmp.Or(
		CheckSize(name+"'s ML-KEM ciphertext", parcel.KemCiphertext, mlkem.CiphertextSize768),
		CheckOpaque(name, parcel.Ciphertext, maxParcelSize),
	)
}

func (c *Call) Grant(purpose string, holder []byte) ([]byte, error) {
	return c.NotarizeMessage(purpose, &pb.Grant{ExpiresAt: c.Now().Add(grantLifetime).Unix(), Holder: holder})
}

func (c *Call) NotarizeMessage(purpose string, payload proto.Message) ([]byte, error) {
	encoded, err := proto.Marshal(payload)
	if err != nil {
		return nil, err
	}
	return c.Notarize(purpose, encoded)
}

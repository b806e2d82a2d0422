package enclave

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/mlkem"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"sync"

	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

const secretSize = 32

// keys is what one enclave derives from its sealed secrets.
type keys struct {
	scope    protocol.Scope
	id       []byte
	signing  protocol.SigningKey
	transfer *mlkem.DecapsulationKey768
	secrets  *enclavepb.Secrets
	// shared is nil without a master secret.
	shared *sharedKeys
	// names is what [nameKeys] remembers between calls.
	names sync.Map
}

// sharedKeys are the same in all enclaves of a chaincode.
type sharedKeys struct {
	request *mlkem.DecapsulationKey768
	notary  protocol.SigningKey
	naming  []byte
	state   []byte
}

func newKeys(scope protocol.Scope, secrets *enclavepb.Secrets) *keys {
	k := &keys{
		scope:    scope,
		signing:  protocol.NewSigningKey([secretSize]byte(secrets.SigningSeed)),
		transfer: protocol.Must(mlkem.NewDecapsulationKey768(secrets.TransferSeed)),
		secrets:  secrets,
	}
	k.id = protocol.KeyID(k.signing.Public)
	if master := secrets.MasterSecret; len(master) > 0 {
		requestSeed := derive(master, scope.Fields("request-key"), mlkem.SeedSize)
		k.shared = &sharedKeys{
			request: protocol.Must(mlkem.NewDecapsulationKey768(requestSeed)),
			notary:  protocol.NewSigningKey([secretSize]byte(derive(master, scope.Fields("notary-key"), secretSize))),
			naming:  derive(master, scope.Fields("naming-key"), secretSize),
			state:   derive(master, scope.Fields("state-key"), secretSize),
		}
	}
	return k
}

// ledgerKey hides a contract's key.
func (k *keys) ledgerKey(key string) string {
	mac := hmac.New(sha256.New, k.shared.naming)
	mac.Write(k.scope.Fields("name", []byte(key)))
	return "state/" + hex.EncodeToString(mac.Sum(nil))
}

// valueBox encrypts the values of one ledger key. A key for each keeps random nonces far from their limit.
func (k *keys) valueBox(ledgerKey string) box {
	return k.boxAt(k.scope.Fields("value", []byte(ledgerKey)))
}

// holdingBox encrypts a reply that rests on uncommitted writes, so that neither the relay nor the
// request's sender can read it yet.
func (k *keys) holdingBox(requestID []byte) box {
	return k.boxAt(k.scope.Fields("held-reply", requestID))
}

func (k *keys) boxAt(place []byte) box {
	return box{key: derive(k.shared.state, place, secretSize), context: place}
}

// box encrypts with AES-256-GCM, as the format version, a random nonce and the ciphertext.
type box struct{ key, context []byte }

func (b box) cipher() cipher.AEAD {
	return protocol.Must(cipher.NewGCMWithRandomNonce(protocol.Must(aes.NewCipher(b.key))))
}

func (b box) seal(plaintext []byte) []byte {
	return b.cipher().Seal([]byte{protocol.Version}, nil, plaintext, b.context)
}

func (b box) open(sealed []byte) (plaintext []byte, ok bool) {
	if len(sealed) == 0 || sealed[0] != protocol.Version {
		return nil, false
	}
	plaintext, err := b.cipher().Open(nil, nil, sealed[1:], b.context)
	return plaintext, err == nil
}

func derive(secret, info []byte, size int) []byte {
	return protocol.Must(hkdf.Key(sha256.New, secret, nil, string(info), size))
}

func randomBytes(size int) []byte {
	random := make([]byte, size)
	rand.Read(random)
	return random
}

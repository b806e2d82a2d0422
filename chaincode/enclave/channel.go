package enclave

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

const nonceSize = 12

// envelope is a request that has been decrypted, and the way to answer its sender.
type envelope struct {
	scope    protocol.Scope
	id       []byte
	function string
	request  enclavepb.Request
	replyKey []byte
}

func newGCM(key []byte) cipher.AEAD {
	return protocol.Must(cipher.NewGCM(protocol.Must(aes.NewCipher(key))))
}

// channelKeys returns the key of the request, and that of its replies.
func channelKeys(scope protocol.Scope, sharedSecret, requestID []byte) (request, reply []byte) {
	both := derive(sharedSecret, scope.Fields("channel-keys", requestID), 2*secretSize)
	return both[:secretSize], both[secretSize:]
}

func openEnvelope(keys *keys, encoded []byte) (*envelope, error) {
	if len(encoded) > maxSealedBytes {
		return nil, contract.Refuse(contract.TooLarge, "A request may hold at most %d MiB.", maxSealedBytes/mebibyte)
	}
	var sealed enclavepb.SealedRequest
	if err := host.Decode("sealed request", encoded, &sealed); err != nil {
		return nil, err
	}
	if sealed.Version != protocol.Version {
		return nil, contract.Refuse(contract.BadInput,
			"The sealed request has format version %d, and this library reads %d.", sealed.Version, protocol.Version)
	}
	sharedSecret, err := keys.shared.request.Decapsulate(sealed.KemCiphertext)
	if err != nil || len(sealed.Function) > maxFunctionName {
		return nil, contract.Refuse(contract.BadInput, "The sealed request has a field of the wrong length.")
	}

	v := &envelope{scope: keys.scope, function: sealed.Function}
	v.id = protocol.Hash(v.scope.Fields("request-id", sealed.KemCiphertext))
	var requestKey []byte
	requestKey, v.replyKey = channelKeys(v.scope, sharedSecret, v.id)
	// The key seals one message, so its nonce can be fixed.
	plaintext, err := newGCM(requestKey).Open(sealed.Ciphertext[:0], make([]byte, nonceSize), sealed.Ciphertext, v.context())
	if err != nil || proto.Unmarshal(plaintext, &v.request) != nil {
		return nil, contract.Refuse(contract.BadInput,
			"The sealed request does not open: it was altered, or sealed for another library.")
	}
	return v, nil
}

func (v *envelope) context() []byte { return v.scope.Fields("envelope", []byte(v.function)) }

// seal takes a random nonce, since a retry answers the same request again under the same key.
func (v *envelope) seal(reply *enclavepb.Reply) []byte {
	nonce := randomBytes(nonceSize)
	ciphertext := newGCM(v.replyKey).Seal(nil, nonce, encodePadded(reply), v.context())
	return encode(&enclavepb.SealedReply{Version: protocol.Version, Nonce: nonce, Ciphertext: ciphertext})
}

// action is what each signer signed.
func (v *envelope) action() []byte {
	expiry := binary.LittleEndian.AppendUint64(nil, uint64(v.request.ExpiresAt))
	return v.scope.Fields("action",
		[]byte(v.function), v.request.ActionId, protocol.Hash(v.request.Arguments), expiry, v.id)
}

// admit checks all that does not depend on the contract's state, and returns who signed.
func (v *envelope) admit(kind contract.Kind, now time.Time) ([]contract.Signer, error) {
	switch actionID := v.request.ActionId; {
	case kind != contract.Read && kind != contract.Write:
		return nil, contract.Refuse(contract.BadInput, "The library has no sealed function %q.", v.function)
	case kind == contract.Write && len(actionID) != contract.ActionIDSize:
		return nil, contract.Refuse(contract.BadInput, "A write needs an action id of %d bytes.", contract.ActionIDSize)
	case kind == contract.Read && len(actionID) != 0:
		return nil, contract.Refuse(contract.BadInput, "A read takes no action id.")
	case v.request.ExpiresAt < now.Unix():
		return nil, contract.Refuse(contract.Expired, "The request has expired.")
	case v.request.ExpiresAt > now.Add(maxLifetime).Unix():
		return nil, contract.Refuse(contract.Expired, "The request expires over %.0f minutes from now.", maxLifetime.Minutes())
	case len(v.request.Signatures) > maxSigners:
		return nil, contract.Refuse(contract.TooLarge, "A request may have at most %d signatures.", maxSigners)
	}
	return v.signers()
}

func (v *envelope) signers() ([]contract.Signer, error) {
	action := v.action()
	var signers []contract.Signer
	for _, signed := range v.request.Signatures {
		verify := protocol.VerifierOf(signed.Algorithm)
		if verify == nil {
			return nil, contract.Refuse(contract.BadInput, "The library does not know signature algorithm %d.", signed.Algorithm)
		}
		signer := contract.Signer{
			KeyID:     protocol.KeyIDUnder(signed.Algorithm, signed.PublicKey),
			Algorithm: signed.Algorithm,
			Verify:    func(message, signature []byte) bool { return verify(signed.PublicKey, message, signature) },
		}
		// A contract that counts signers must not count one twice.
		if slices.ContainsFunc(signers, func(other contract.Signer) bool { return bytes.Equal(other.KeyID, signer.KeyID) }) {
			return nil, contract.Refuse(contract.BadInput, "One key signed the request twice.")
		}
		if !signer.Verify(action, signed.Signature) {
			return nil, contract.Refuse(contract.Forbidden, "A signature on the request does not verify.")
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

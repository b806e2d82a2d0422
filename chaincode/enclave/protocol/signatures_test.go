package protocol

import (
	"encoding/binary"
	"slices"
	"testing"
)

func TestVerifyKeepsABoundedCache(t *testing.T) {
	key, message := NewSigningKey([32]byte{1}), []byte("message")
	signature := key.Sign(message)
	for i := range uint16(maxExpandedKeys + 10) {
		stranger := slices.Clone(key.Public)
		binary.LittleEndian.PutUint16(stranger, binary.LittleEndian.Uint16(stranger)+i+1)
		if Verify(stranger, message, signature) {
			t.Fatal("another key verified")
		}
	}
	if len(expanded.keys) != maxExpandedKeys {
		t.Errorf("the cache holds %d keys", len(expanded.keys))
	}
	if !Verify(key.Public, message, signature) || Verify(key.Public, message, append(signature, 0)) {
		t.Error("only the exact signature may verify")
	}
}

package hss

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"testing"
)

func unhex(text string) []byte {
	decoded, _ := hex.DecodeString(text)
	return decoded
}

func sign(t testing.TB, key *PrivateKey, message []byte) []byte {
	signature, err := key.Sign(message)
	if err != nil {
		t.Fatal(err)
	}
	return signature
}

// The upper tree of the RFC's second test case has our parameters, and one seed for all its leaves.
func TestTreeOfRFC8554(t *testing.T) {
	known := tree{id: identifier(unhex("d08fabd4a2091ff0a8cb4ed834e74534"))}
	seed := hash(unhex("558b8966c48ae9cb898b423c83443aae014a72f1b1ab5cc85cf1d892903b5439"))
	for q := range uint32(leaves) {
		known.nodes[leaves+q] = known.id.leaf(q, seed)
	}
	known.joinLeaves()
	if root := hex.EncodeToString(known.nodes[1][:]); root != "32a58885cd9ba0431235466bff9651c6c92124404d45fa53cf161c28f1ad5a8e" {
		t.Errorf("the root is %s", root)
	}

	lowerKey := unhex("0000000500000004215f83b7ccb9acbcd08db97b0d04dc2ba1cd035833e0e90059603f26e07ad2aad152338e7a5e5984bcd5f7bb4eba40b7")
	signature := known.signAt(3, seed, lowerKey)
	if digest := fmt.Sprintf("%x", sha256.Sum256(signature)); digest != "7e3c3836d68274c43edaaaac98a51d2109ae7fd05704555636006a38f0b602d4" {
		t.Errorf("the signature's digest is %s", digest)
	}
	if q, ok := verifyInTree(known.publicKey(), lowerKey, signature); q != 3 || !ok {
		t.Errorf("it verifies as leaf %d: %t", q, ok)
	}
}

func TestIndexesRunOnThroughTreesAndStorage(t *testing.T) {
	key := GenerateKey()
	publicKey := key.PublicKey()
	for want := range leaves + 2 {
		if want%leaves < 2 {
			var err error
			if key, err = ParsePrivateKey(key.Bytes()); err != nil {
				t.Fatal(err)
			}
		}
		message := fmt.Append(nil, want)
		if index, ok := Verify(publicKey, message, sign(t, key, message)); index != want || !ok {
			t.Fatalf("signature %d verifies as %d: %t", want, index, ok)
		}
	}
}

func TestStateHoldsNoEarlierSecret(t *testing.T) {
	var upper, lower = hash{1}, hash{2}
	key := new(PrivateKey)
	key.upper.grow(upper)
	key.growLower(lower)
	ofVoucher, _ := key.upper.id.advance(0, upper)
	ofLeaf, _ := key.lower.id.advance(0, lower)
	if !bytes.Contains(key.Bytes(), lower[:]) {
		t.Fatal("the seed that is still needed is not found")
	}
	sign(t, key, nil)
	for _, secret := range []hash{upper, lower, ofVoucher, ofLeaf} {
		if bytes.Contains(key.Bytes(), secret[:]) {
			t.Errorf("the state still holds %x", secret)
		}
	}

	key.lower.next = 0
	if _, ok := Verify(key.PublicKey(), []byte("forged"), sign(t, key, []byte("forged"))); ok {
		t.Error("a thief signed under a used index")
	}
	key.upper.next = 0
	key.growLower(hash{3})
	if _, ok := Verify(key.PublicKey(), []byte("forged"), sign(t, key, []byte("forged"))); ok {
		t.Error("a thief vouched for a tree under a used index")
	}
}

func TestLastSignature(t *testing.T) {
	key := GenerateKey()
	skipToLast := func(tree *tree) {
		for ; tree.next < leaves-1; tree.next++ {
			_, tree.seed = tree.id.advance(tree.next, tree.seed)
		}
	}
	skipToLast(&key.upper)
	key.growLower(key.lower.seed)
	skipToLast(&key.lower)
	if index, ok := Verify(key.PublicKey(), nil, sign(t, key, nil)); index != 1<<20-1 || !ok {
		t.Errorf("the last signature verifies as %d: %t", index, ok)
	}
	if _, err := key.Sign(nil); !errors.Is(err, ErrUsedUp) {
		t.Errorf("one more gives %v", err)
	}
}

func TestAnyChangeIsRefused(t *testing.T) {
	key, message := GenerateKey(), []byte("a message")
	parts := [][]byte{key.PublicKey(), message, sign(t, key, message)}
	for i, part := range parts {
		variants := [][]byte{nil, part[:len(part)-1], append(slices.Clone(part), 0)}
		// Every field is a multiple of four bytes long.
		for at := 3; at < len(part); at += 4 {
			variants = append(variants, slices.Clone(part))
			variants[len(variants)-1][at] ^= 1
		}
		for n, variant := range variants {
			changed := slices.Clone(parts)
			changed[i] = variant
			if _, ok := Verify(changed[0], changed[1], changed[2]); ok {
				t.Fatalf("variant %d of part %d verifies", n, i)
			}
		}
	}
}

func BenchmarkGenerateKey(b *testing.B) {
	for b.Loop() {
		GenerateKey()
	}
}

func BenchmarkSign(b *testing.B) {
	key := GenerateKey()
	for b.Loop() {
		sign(b, key, []byte("a message"))
	}
}

func BenchmarkVerify(b *testing.B) {
	key, message := GenerateKey(), []byte("a message")
	publicKey, signature := key.PublicKey(), sign(b, key, message)
	for b.Loop() {
		if _, ok := Verify(publicKey, message, signature); !ok {
			b.Fatal("refused")
		}
	}
}

package library

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

func keyOf(bookID string) []byte {
	key := sha256.Sum256([]byte(bookID))
	return key[:]
}

func arriving(seed *pb.MonthSeed, bookID string, key []byte) []byte {
	return must(arrivalWrapper(testLibrary, seed, bookID)).wrap(key)
}

// archiveKeys are those that the keyring gives her now.
func (p *person) archiveKeys() []byte {
	for _, parcel := range do[pb.GetKeyringResponse](&person{world: p.world}, "getKeyring", &pb.GetKeyringRequest{}).Keyring.Parcels {
		aead := must(parcelCipher(must(p.kem.Decapsulate(parcel.KemCiphertext)), testLibrary, "archive-keys", parcel.KemCiphertext))
		if keys, err := aead.Open(nil, make([]byte, aead.NonceSize()), parcel.Ciphertext, nil); err == nil {
			return keys
		}
	}
	return nil
}

func opens(archiveKeys []byte, book *pb.Book) bool {
	context := contract.Fields("rainforest-archived-key-v1", []byte(testLibrary), []byte(book.Id))
	return slices.ContainsFunc(slices.Collect(slices.Chunk(archiveKeys, keySize)), func(key []byte) bool {
		return bytes.Equal(must(newWrapper(key, context)).unwrap(book.ArchivedKey.WrappedKey), keyOf(book.Id))
	})
}

func (w *world) addedBook() *pb.Book {
	w.addBooks(1)
	return w.lastChanged()
}

func TestTheKeyringFollowsTheLibrarians(t *testing.T) {
	w := newWorld(t)
	early, colleague := w.addedBook(), w.reader()
	equal(t, "a reader's keys", len(colleague.archiveKeys()), 0)
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: colleague.account, Librarian: true})
	kept := colleague.archiveKeys()
	equal(t, "a later librarian opens an early book", opens(kept, early), true)

	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: colleague.account})
	w.changeSeed()
	middle := w.addedBook()
	equal(t, "a former librarian's keys", len(colleague.archiveKeys()), 0)
	equal(t, "what she kept opens a later book", opens(kept, middle), false)

	lost, next := w.founder, w.stranger()
	kept = lost.archiveKeys()
	do[pb.ReplaceKeysResponse](lost.with(next), "replaceKeys", &pb.ReplaceKeysRequest{
		Account: lost.account, EncapsulationKey: next.kem.EncapsulationKey().Bytes(), FormerKeys: random(100),
	})
	w.founder = next
	w.changeSeed()
	late := w.addedBook()
	equal(t, "a lost device's keys", len(lost.archiveKeys()), 0)
	equal(t, "what it kept opens a later book", opens(kept, late), false)
	for _, book := range []*pb.Book{early, middle, late} {
		equal(t, "her new keys open it", opens(next.archiveKeys(), book), true)
	}
	equal(t, "revision", do[pb.GetFactsResponse](next, "getFacts", &pb.GetFactsRequest{}).KeyringRevision, 4)
}

func TestABookWhoseKeyDoesNotOpenIsRefused(t *testing.T) {
	w := newWorld(t)
	request := w.newBooks(2)
	request.Books[1].WrappedKey = request.Books[0].WrappedKey
	w.founder.refused("addBooks", request, contract.BadInput, "does not open")
}

func TestTheCheckNamesABookWhoseShelfHasAnotherKey(t *testing.T) {
	w := newWorld(t)
	first, second := w.addedBook(), w.addedBook()
	damaged := func() string {
		return fmt.Sprint(do[pb.CheckKeysResponse](&person{world: w}, "checkKeys", &pb.CheckKeysRequest{}).BookIds)
	}
	equal(t, "as arrivals", damaged(), "[]")
	w.startRotation()
	equal(t, "while the shelf lags", damaged(), "[]")
	shelf := w.freshShelf(0)
	publicKey := must(cores.TDUEPublicKey(w.founder.access().Seeds[0].Seed))
	shelf.Ciphertext = must(cores.TDUEEncrypt(publicKey, append(keyOf(first.Id), random(keySize)...)))
	do[pb.WriteShelfResponse](w.founder, "writeShelf", shelf)
	equal(t, "with a wrong key", damaged(), fmt.Sprint([]string{second.Id}))
	w.state[ciphertextKey(0)] = []byte("no ciphertext")
	equal(t, "with no shelf", damaged(), fmt.Sprint([]string{first.Id, second.Id}))
}

package books_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func opens(archiveKeys []byte, book *pb.Book) bool {
	context := contract.Fields("rainforest-archived-key-v1", []byte(TestLibrary), []byte(book.Id))
	return slices.ContainsFunc(slices.Collect(slices.Chunk(archiveKeys, core.KeySize)), func(key []byte) bool {
		return bytes.Equal(Must(books.NewWrapper(key, context)).Unwrap(book.Files[0].ArchivedKey.WrappedKey), KeyOf(book.Id))
	})
}

func TestTheKeyringFollowsTheLibrarians(t *testing.T) {
	w := NewWorld(t)
	early, colleague := w.AddedBook(), w.Reader()
	Equal(t, "a reader's keys", len(colleague.ArchiveKeys()), 0)
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: colleague.Account, Librarian: true})
	kept := colleague.ArchiveKeys()
	Equal(t, "a later librarian opens an early book", opens(kept, early), true)

	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: colleague.Account})
	w.ChangeSeed()
	middle := w.AddedBook()
	Equal(t, "a former librarian's keys", len(colleague.ArchiveKeys()), 0)
	Equal(t, "what she kept opens a later book", opens(kept, middle), false)

	lost, next := w.Founder, w.Stranger()
	kept = lost.ArchiveKeys()
	Do[pb.ReplaceKeysResponse](lost.With(next), "replaceKeys", &pb.ReplaceKeysRequest{
		Account: lost.Account, EncapsulationKey: next.KEM.EncapsulationKey().Bytes(), FormerKeys: Random(100),
	})
	w.Founder = next
	w.ChangeSeed()
	late := w.AddedBook()
	Equal(t, "a lost device's keys", len(lost.ArchiveKeys()), 0)
	Equal(t, "what it kept opens a later book", opens(kept, late), false)
	for _, book := range []*pb.Book{early, middle, late} {
		Equal(t, "her new keys open it", opens(next.ArchiveKeys(), book), true)
	}
	Equal(t, "revision", Do[pb.GetFactsResponse](next, "getFacts", &pb.GetFactsRequest{}).KeyringRevision, 4)
}

func TestABookWhoseKeyDoesNotOpenIsRefused(t *testing.T) {
	w := NewWorld(t)
	request := w.NewBooks(2)
	request.Books[1].WrappedKeys = request.Books[0].WrappedKeys
	w.Founder.Refused("addBooks", request, contract.BadInput, "does not open")
}

func TestTheCheckNamesABookWhoseShelfHasAnotherKey(t *testing.T) {
	w := NewWorld(t)
	first, second := w.AddedBook(), w.AddedBook()
	damaged := func() string {
		return fmt.Sprint(Do[pb.CheckKeysResponse](&Person{World: w}, "checkKeys", &pb.CheckKeysRequest{}).BookIds)
	}
	Equal(t, "as arrivals", damaged(), "[]")
	w.StartRotation()
	Equal(t, "while the shelf lags", damaged(), "[]")
	shelf := w.FreshShelf(0)
	publicKey := Must(cores.TDUEPublicKey(w.Founder.Access().Seeds[0].Seed))
	shelf.Ciphertext = Must(cores.TDUEEncrypt(publicKey, append(KeyOf(first.Id), Random(core.KeySize)...)))
	Do[pb.WriteShelfResponse](w.Founder, "writeShelf", shelf)
	Equal(t, "with a wrong key", damaged(), fmt.Sprint([]string{second.Id}))
	w.State[books.CiphertextKey(0)] = []byte("no ciphertext")
	Equal(t, "with no shelf", damaged(), fmt.Sprint([]string{first.Id, second.Id}))
}

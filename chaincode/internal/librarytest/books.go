package librarytest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func KeyOf(bookID string) []byte {
	key := sha256.Sum256([]byte(bookID))
	return key[:]
}

func arriving(seed *pb.MonthSeed, bookID string, key []byte) []byte {
	aead := Must(cipher.NewGCMWithRandomNonce(Must(aes.NewCipher(Must(cores.TDUEArrivalsKey(seed.Seed))))))
	return aead.Seal([]byte{1}, nil, key, contract.Fields("rainforest-arrival-v1", []byte(TestLibrary), []byte(bookID)))
}

// ArchiveKeys are those that the keyring gives her now.
func (p *Person) ArchiveKeys() []byte {
	for _, parcel := range Do[pb.GetKeyringResponse](&Person{World: p.World}, "getKeyring", &pb.GetKeyringRequest{}).Keyring.Parcels {
		if keys, err := p.open(parcel, "archive-keys"); err == nil {
			return keys
		}
	}
	return nil
}

func (w *World) AddedBook() *pb.Book {
	w.AddBooks(1)
	return w.LastChanged()
}

func anyFile(format pb.BookFormat) *pb.TitleFile {
	return &pb.TitleFile{ContentId: hex.EncodeToString(Random(16)), Format: format, Size: 1000, Blob: Random(sha256.Size)}
}

// Putting gives a title a file with that content id.
func (w *World) Putting(id string, format pb.BookFormat, contentID string) *pb.PutFilesRequest {
	seed, file := w.Founder.Access().Seeds[0], anyFile(format)
	file.ContentId = contentID
	return &pb.PutFilesRequest{KeyId: seed.KeyId, Files: []*pb.NewFile{{Id: id, File: file, WrappedKey: arriving(seed, contentID, KeyOf(contentID))}}}
}

func (w *World) NewBooks(count int) *pb.AddBooksRequest {
	seed := w.Founder.Access().Seeds[0]
	request := &pb.AddBooksRequest{KeyId: seed.KeyId}
	for range count {
		file := anyFile(pb.BookFormat_BOOK_FORMAT_EPUB)
		book := &pb.Book{Id: file.ContentId, Details: &pb.BookDetails{Title: "A Book", Description: "Two\nlines"}, Files: []*pb.TitleFile{file}}
		request.Books = append(request.Books, &pb.NewBook{Book: book, WrappedKeys: [][]byte{arriving(seed, book.Id, KeyOf(book.Id))}})
	}
	return request
}

func (w *World) AddBooks(count int) {
	for ; count > 0; count -= int(limits.Max_BOOKS_PER_REQUEST) {
		Do[pb.AddBooksResponse](w.Founder, "addBooks", w.NewBooks(min(count, int(limits.Max_BOOKS_PER_REQUEST))))
	}
}

func (w *World) Shelf(id uint32) *pb.Shelf {
	request := &pb.GetShelfRequest{Id: id, Ticket: w.Founder.Access().Ticket}
	return Decode[pb.Shelf](Do[pb.GetShelfResponse](&Person{World: w}, "getShelf", request).Shelf)
}

func AnyCover() *pb.Cover { return &pb.Cover{Blob: Random(sha256.Size), MediaType: "image/png"} }

// CoveredBook adds a book, and returns the request that did.
func (w *World) CoveredBook() (*pb.AddBooksRequest, *pb.Book) {
	request := w.NewBooks(1)
	request.Books[0].Book.Cover = AnyCover()
	Do[pb.AddBooksResponse](w.Founder, "addBooks", request)
	return request, request.Books[0].Book
}

// LastChanged is the record that the API's index would read last.
func (w *World) LastChanged() *pb.Book {
	nobody := &Person{World: w}
	changes := Do[pb.GetFactsResponse](nobody, "getFacts", &pb.GetFactsRequest{}).Changes
	return Do[pb.GetChangesResponse](nobody, "getChanges", &pb.GetChangesRequest{Cursor: changes - 1}).Books[0]
}

// Rekeying is for a title whose first file has its id, and whose others have those content ids.
func (w *World) Rekeying(id string, others ...string) *pb.RekeyBookRequest {
	seed := w.Founder.Access().Seeds[0]
	request := &pb.RekeyBookRequest{KeyId: seed.KeyId, Id: id}
	for _, each := range append([]string{id}, others...) {
		request.Files = append(request.Files, &pb.RekeyedFile{ContentId: each, Blob: Random(sha256.Size), WrappedKey: arriving(seed, each, Random(core.KeySize))})
	}
	return request
}

var ShelvedKeys = bytes.Repeat([]byte("a key of thirty-two bytes each. "), 3)

func (w *World) Rotation() *pb.StartRotationRequest {
	newest := w.Founder.Access().Seeds[0]
	seed, token, err := cores.TDUERotate(newest.Seed)
	return Must(&pb.StartRotationRequest{Generation: newest.Generation + 1, Seed: seed, Token: token, Early: true}, err)
}

func (w *World) StartRotation() {
	Do[pb.StartRotationResponse](w.Founder, "startRotation", w.Rotation())
}

func (w *World) FreshShelf(id uint32) *pb.WriteShelfRequest {
	publicKey := Must(cores.TDUEPublicKey(w.Founder.Access().Seeds[0].Seed))
	return &pb.WriteShelfRequest{Id: id, Revision: w.Shelf(id).Revision, Ciphertext: Must(cores.TDUEEncrypt(publicKey, ShelvedKeys))}
}

func (w *World) WriteShelf(id uint32) {
	Do[pb.WriteShelfResponse](w.Founder, "writeShelf", w.FreshShelf(id))
}

func (w *World) Update(shelves ...uint32) *pb.UpdateShelvesRequest {
	return &pb.UpdateShelvesRequest{Generation: w.Founder.Status().Facts.Generation, Shelves: shelves}
}

func (w *World) Lagging() string {
	rotation := Do[pb.GetRotationResponse](w.Founder, "getRotation", &pb.GetRotationRequest{})
	return fmt.Sprint("update ", rotation.ToUpdate, ", write ", rotation.ToWrite)
}

func (w *World) ChangeSeed() {
	request := Changed(w.Rotation(), func(r *pb.StartRotationRequest) { r.SameMonth = true })
	for id := range Do[pb.StartRotationResponse](w.Founder, "startRotation", request).Shelves {
		w.WriteShelf(id)
	}
}

// AsEarlierFormat leaves the month seed as formats 1 and 2 stored it.
func (w *World) AsEarlierFormat() {
	library := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	library.Seed.CountsShutOuts = false
	w.State[core.LibraryKey] = Must(proto.Marshal(library))
}

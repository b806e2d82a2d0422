package library

import (
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const keyringVersion = 1

func newArchive() *pb.ArchiveRecord {
	root := make([]byte, keySize)
	rand.Read(root)
	return &pb.ArchiveRecord{Root: root}
}

func (c *call) archiveKey(epoch uint32) ([]byte, error) {
	info := contract.Fields("rainforest-archive-key-v1", binary.LittleEndian.AppendUint32(nil, epoch))
	return hkdf.Key(sha256.New, c.library.Archive.Root, nil, string(info), keySize)
}

func (c *call) archiveWrapper(epoch uint32, bookID string) (wrapper, error) {
	key, err := c.archiveKey(epoch)
	if err != nil {
		return wrapper{}, err
	}
	return newWrapper(key, contract.Fields("rainforest-archived-key-v1", []byte(c.LibraryID()), []byte(bookID)))
}

// archiveKeyOf puts the key of an arriving book in its record, so that no book is without that copy.
func (c *call) archiveKeyOf(book *pb.Book, wrappedKey []byte) error {
	arrival, err := arrivalWrapper(c.LibraryID(), c.library.Seed, book.Id)
	if err != nil {
		return err
	}
	bookKey := arrival.unwrap(wrappedKey)
	if bookKey == nil {
		return contract.Refuse(contract.BadInput, "The wrapped key of a book does not open under the month seed.")
	}
	epoch := c.library.Archive.Epoch
	archive, err := c.archiveWrapper(epoch, book.Id)
	if err != nil {
		return err
	}
	book.ArchivedKey = &pb.ArchivedKey{Epoch: epoch, WrappedKey: archive.wrap(bookKey)}
	return nil
}

// reviseKeyring notes a change of librarians or of their keys. Whoever is shut out must not get later books,
// so then a new archive key begins.
func (c *call) reviseKeyring(shutsOut bool) error {
	c.library.Archive.KeyringRevision++
	if shutsOut {
		c.library.Archive.Epoch++
	}
	return c.store(libraryKey, c.library)
}

func getKeyring(c *call, _ *pb.GetKeyringRequest) (*pb.GetKeyringResponse, error) {
	if c.library == nil {
		return nil, errNotFounded
	}
	staff, err := loadNamed[pb.StaffRecord](c, staffKey)
	if err != nil {
		return nil, err
	}
	var keys []byte
	for epoch := range c.library.Archive.Epoch + 1 {
		key, err := c.archiveKey(epoch)
		if err != nil {
			return nil, err
		}
		keys = append(keys, key...)
	}
	keyring := &pb.Keyring{Version: keyringVersion, LibraryId: c.LibraryID()}
	for _, number := range staff.Librarians {
		account, err := loadNamed[pb.AccountRecord](c, accountKey(number))
		if err != nil {
			return nil, err
		}
		parcel, err := c.sealParcel(account.Member, "archive-keys", keys)
		if err != nil {
			return nil, err
		}
		keyring.Parcels = append(keyring.Parcels, parcel)
	}
	return &pb.GetKeyringResponse{Keyring: keyring}, nil
}

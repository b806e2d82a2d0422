package books

import (
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getKeyring) }

const keyringVersion = 1

// OpenArchive gives a new library its archive key and its first month seed. The caller stores the library's record.
func OpenArchive(c *core.Call, seed []byte) error {
	c.Library.Archive = &pb.ArchiveRecord{Root: make([]byte, core.KeySize)}
	rand.Read(c.Library.Archive.Root)
	publicKey, err := publicKeyOf(seed)
	if err != nil {
		return err
	}
	return adoptSeed(c, seed, publicKey)
}

func archiveKey(c *core.Call, epoch uint32) ([]byte, error) {
	info := contract.Fields("rainforest-archive-key-v1", binary.LittleEndian.AppendUint32(nil, epoch))
	return hkdf.Key(sha256.New, c.Library.Archive.Root, nil, string(info), core.KeySize)
}

func archiveWrapper(c *core.Call, epoch uint32, bookID string) (wrapper, error) {
	key, err := archiveKey(c, epoch)
	if err != nil {
		return wrapper{}, err
	}
	return newWrapper(key, contract.Fields("rainforest-archived-key-v1", []byte(c.LibraryID()), []byte(bookID)))
}

// archiveKeyOf puts the key of an arriving file in its record, so that no file is without that copy.
func archiveKeyOf(c *core.Call, file *pb.TitleFile, wrappedKey []byte) error {
	arrival, err := arrivalWrapper(c.LibraryID(), c.Library.Seed, file.ContentId)
	if err != nil {
		return err
	}
	bookKey := arrival.unwrap(wrappedKey)
	if bookKey == nil {
		return contract.Refuse(contract.BadInput, "The wrapped key of a book does not open under the month seed.")
	}
	epoch := c.Library.Archive.Epoch
	archive, err := archiveWrapper(c, epoch, file.ContentId)
	if err != nil {
		return err
	}
	file.ArchivedKey = &pb.ArchivedKey{Epoch: epoch, WrappedKey: archive.wrap(bookKey)}
	return nil
}

// keyFromArchive returns nil if the file's archived key does not open.
func keyFromArchive(c *core.Call, file *pb.TitleFile) ([]byte, error) {
	archive, err := archiveWrapper(c, file.ArchivedKey.GetEpoch(), file.ContentId)
	if err != nil {
		return nil, err
	}
	return archive.unwrap(file.ArchivedKey.GetWrappedKey()), nil
}

// ReviseKeyring notes a change of librarians or of their keys. Whoever is shut out must not get later books,
// so then a new archive key begins.
func ReviseKeyring(c *core.Call, shutsOut bool) error {
	c.Library.Archive.KeyringRevision++
	if shutsOut {
		c.Library.Archive.Epoch++
	}
	return c.Store(core.LibraryKey, c.Library)
}

func getKeyring(c *core.Call, _ *pb.GetKeyringRequest) (*pb.GetKeyringResponse, error) {
	if c.Library == nil {
		return nil, core.ErrNotFounded
	}
	staff, err := core.LoadNamed[pb.StaffRecord](c, core.StaffKey)
	if err != nil {
		return nil, err
	}
	var keys []byte
	for epoch := range c.Library.Archive.Epoch + 1 {
		key, err := archiveKey(c, epoch)
		if err != nil {
			return nil, err
		}
		keys = append(keys, key...)
	}
	keyring := &pb.Keyring{Version: keyringVersion, LibraryId: c.LibraryID()}
	for _, number := range staff.Librarians {
		account, err := c.LoadAccount(number)
		if err != nil {
			return nil, err
		}
		parcel, err := c.SealParcel(account.Member, "archive-keys", keys)
		if err != nil {
			return nil, err
		}
		keyring.Parcels = append(keyring.Parcels, parcel)
	}
	return &pb.GetKeyringResponse{Keyring: keyring}, nil
}

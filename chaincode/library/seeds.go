package library

import (
	"crypto/sha256"
	"encoding/binary"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const seedSize = 32

// publicKeyOf derives the TDUE key, which is quicker than reading its 580 KB from the ledger.
func publicKeyOf(seed []byte) ([]byte, error) {
	if err := checkSize("month seed", seed, seedSize); err != nil {
		return nil, err
	}
	return cores.TDUEPublicKey(seed)
}

// adoptSeed begins the next generation. The caller stores the library's record.
func (c *call) adoptSeed(seed, publicKey []byte) error {
	keyID := cores.TDUEKeyID(publicKey)
	used, err := c.Get(usedKeyIDKey(keyID))
	if err != nil {
		return err
	}
	if used != nil {
		return contract.Refuse(contract.BadInput, "That month seed was used before, so former subscribers have it.")
	}
	c.library.Facts.Generation++
	c.library.Seed = &pb.MonthSeed{Generation: c.library.Facts.Generation, Seed: seed, KeyId: keyID, CountsShutOuts: true}
	return c.Put(usedKeyIDKey(keyID), []byte{stateVersion})
}

// ticket is the same for every subscriber, so a download names no account. Once someone who has the seed is
// shut out, it also takes a secret that never leaves the enclave.
func (c *call) ticket() []byte {
	library, seed := []byte(c.LibraryID()), c.library.Seed
	fields := contract.Fields("rainforest-ticket-v1", library, seed.Seed)
	if seed.ShutOuts > 0 {
		count := binary.LittleEndian.AppendUint32(nil, seed.ShutOuts)
		fields = contract.Fields("rainforest-interim-ticket-v1", library, seed.Seed, count, c.library.Archive.Root)
	}
	ticket := sha256.Sum256(fields)
	return ticket[:]
}

// getAccess is a read, so it sees a payment only once that is committed.
func getAccess(c *call, _ *pb.GetAccessRequest) (*pb.GetAccessResponse, error) {
	access := &pb.Access{Seeds: []*pb.MonthSeed{c.library.Seed}, Ticket: c.ticket()}
	if c.library.PreviousSeed != nil {
		access.Seeds = append(access.Seeds, c.library.PreviousSeed)
	}
	encoded, err := proto.Marshal(access)
	if err != nil {
		return nil, err
	}
	parcel, err := c.sealParcel(c.account.Member, "access", encoded)
	return &pb.GetAccessResponse{Access: parcel, NotaryKey: c.NotaryKey()}, err
}

package books

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(getAccess) }

const seedSize = 32

// publicKeyOf derives the TDUE key, which is quicker than reading its 580 KB from the ledger.
func publicKeyOf(seed []byte) ([]byte, error) {
	if err := core.CheckSize("month seed", seed, seedSize); err != nil {
		return nil, err
	}
	return cores.TDUEPublicKey(seed)
}

// adoptSeed begins the next generation. The caller stores the library's record.
func adoptSeed(c *core.Call, seed, publicKey []byte) error {
	keyID := cores.TDUEKeyID(publicKey)
	errUsed := contract.Refuse(contract.BadInput, "That month seed was used before, so former subscribers have it.")
	if err := c.CheckAbsent(usedKeyIDKey(keyID), errUsed); err != nil {
		return err
	}
	c.Library.Facts.Generation++
	c.Library.Seed = &pb.MonthSeed{Generation: c.Library.Facts.Generation, Seed: seed, KeyId: keyID, CountsShutOuts: true}
	return c.Put(usedKeyIDKey(keyID), []byte{core.StateVersion})
}

// currentTicket is the same for every subscriber, so a download names no account. Once someone who has the seed is
// shut out, it also takes a secret that never leaves the enclave.
func currentTicket(c *core.Call) []byte {
	library, seed := []byte(c.LibraryID()), c.Library.Seed
	fields := contract.Fields("rainforest-ticket-v1", library, seed.Seed)
	if seed.ShutOuts > 0 {
		count := binary.LittleEndian.AppendUint32(nil, seed.ShutOuts)
		fields = contract.Fields("rainforest-interim-ticket-v1", library, seed.Seed, count, c.Library.Archive.Root)
	}
	ticket := sha256.Sum256(fields)
	return ticket[:]
}

// getAccess is a read, so it sees a payment only once that is committed.
func getAccess(c *core.Call, _ *pb.GetAccessRequest) (*pb.GetAccessResponse, error) {
	access := &pb.Access{Seeds: []*pb.MonthSeed{c.Library.Seed}, Ticket: currentTicket(c)}
	if c.Library.PreviousSeed != nil {
		access.Seeds = append(access.Seeds, c.Library.PreviousSeed)
	}
	encoded, err := proto.Marshal(access)
	if err != nil {
		return nil, err
	}
	parcel, err := c.SealParcel(c.Account.Member, "access", encoded)
	return &pb.GetAccessResponse{Access: parcel, NotaryKey: c.NotaryKey()}, err
}

// mayHaveSeed reports whether she has been entitled to the month seed at some time in the running month.
func mayHaveSeed(c *core.Call, member *pb.Member) bool {
	month := c.Library.Facts.Month
	return core.HasRole(member, pb.Role_ROLE_LIBRARIAN) || core.IsSteward(member) || member.PaidThrough >= month ||
		slices.ContainsFunc(member.Receipts, func(receipt *pb.Receipt) bool {
			return receipt.Kind == pb.ReceiptKind_RECEIPT_KIND_MOVED_OUT && receipt.Month == month ||
				receipt.Voided && receipt.PaidThrough >= month
		})
}

// ShutOut ends the ticket at once, and leaves a rotation owed.
func ShutOut(c *core.Call, member *pb.Member) error {
	if !mayHaveSeed(c, member) {
		return nil
	}
	c.Library.Seed.ShutOuts++
	return c.Store(core.LibraryKey, c.Library)
}

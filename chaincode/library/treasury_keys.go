package library

import (
	"cmp"
	"crypto/mlkem"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	treasuryStateKey = "treasury"
	// foundingEpoch follows epoch 0, that of a library from before keys could change.
	foundingEpoch = 1
	parcelTagSize = 16
)

func keeperKey(number string) string { return "treasury/keeper/" + number }

var errTreasuryKeyChanged = contract.Refuse(contract.Conflict, "The treasury key has changed since this was prepared, or must be changed first.")

func (c *call) loadTreasury() (*pb.TreasuryRecord, error) {
	return loadOrEmpty[pb.TreasuryRecord](c, treasuryStateKey)
}

// openTreasury begins the first epoch, with the one key in the founder's parcel.
func (c *call) openTreasury(parcel *pb.Parcel) error {
	if err := checkParcel("treasury key", parcel); err != nil {
		return err
	}
	parcel.Epochs = []uint32{foundingEpoch}
	return cmp.Or(
		c.store(treasuryStateKey, &pb.TreasuryRecord{Epoch: foundingEpoch}),
		c.store(keeperKey(c.account.Member.Account), &pb.KeeperRecord{Parcels: []*pb.Parcel{parcel}}),
	)
}

// treasuryParcels lists all that were ever sealed to an account. Only a treasurer is given hers.
func (c *call) treasuryParcels(account *pb.AccountRecord) ([]*pb.Parcel, error) {
	keeper, err := loadOrEmpty[pb.KeeperRecord](c, keeperKey(account.Member.Account))
	if account.TreasuryKey == nil {
		return keeper.Parcels, err
	}
	first := proto.CloneOf(account.TreasuryKey)
	first.Epochs = []uint32{0}
	return append([]*pb.Parcel{first}, keeper.Parcels...), err
}

func epochsIn(parcels []*pb.Parcel) (epochs []uint32) {
	for _, parcel := range parcels {
		epochs = append(epochs, parcel.Epochs...)
	}
	return epochs
}

// checkTreasuryParcel refuses a parcel that is not one key for each of its epochs.
func checkTreasuryParcel(parcel *pb.Parcel, newest uint32) error {
	epochs := parcel.GetEpochs()
	if parcel.GetVersion() != parcelVersion || len(epochs) == 0 {
		return contract.Refuse(contract.BadInput, "The treasury key is missing, or of an unknown version.")
	}
	for i, epoch := range epochs {
		if epoch > newest || i > 0 && epoch <= epochs[i-1] {
			return contract.Refuse(contract.BadInput, "The epochs of the treasury keys must rise, and end by %d.", newest)
		}
	}
	return cmp.Or(
		checkSize("treasury key's ML-KEM ciphertext", parcel.KemCiphertext, mlkem.CiphertextSize768),
		checkSize("parcel of treasury keys", parcel.Ciphertext, len(epochs)*keySize+parcelTagSize),
	)
}

func (c *call) amendKeeper(number string, amend func(*pb.KeeperRecord)) error {
	keeper, err := loadOrEmpty[pb.KeeperRecord](c, keeperKey(number))
	if err != nil {
		return err
	}
	amend(keeper)
	return c.store(keeperKey(number), keeper)
}

// admitTreasurer refuses a parcel that a change of key has overtaken, as it may while a proposal is open.
func (c *call) admitTreasurer(number string, parcel *pb.Parcel) error {
	treasury, err := c.loadTreasury()
	if err != nil {
		return err
	}
	// A proposal of an earlier format names no epoch.
	if parcel != nil && len(parcel.Epochs) == 0 {
		parcel.Epochs = []uint32{0}
	}
	if err := checkTreasuryParcel(parcel, treasury.Epoch); err != nil {
		return err
	}
	if !slices.Contains(parcel.Epochs, treasury.Epoch) {
		return errTreasuryKeyChanged
	}
	return c.amendKeeper(number, func(keeper *pb.KeeperRecord) { keeper.Parcels = append(keeper.Parcels, parcel) })
}

func (c *call) dismissTreasurer(account *pb.AccountRecord) error {
	if err := c.shutOutOfTreasury(account); err != nil {
		return err
	}
	return c.amendKeeper(account.Member.Account, func(keeper *pb.KeeperRecord) { keeper.Dismissed = true })
}

// keepers lists the treasurers, and the members of the committee who could take the treasury over.
func (c *call) keepers() (keepers []*pb.Keeper, err error) {
	staff, err := loadNamed[pb.StaffRecord](c, staffKey)
	if err != nil {
		return nil, err
	}
	numbers := staff.Treasurers
	for _, number := range c.library.Committee.GetAccounts() {
		record, err := loadOrEmpty[pb.KeeperRecord](c, keeperKey(number))
		if err != nil {
			return nil, err
		}
		if !record.Dismissed && slices.Contains(staff.Librarians, number) {
			numbers = withPresence(numbers, number, true)
		}
	}
	for _, number := range numbers {
		account, err := loadNamed[pb.AccountRecord](c, accountKey(number))
		if err != nil {
			return nil, err
		}
		parcels, err := c.treasuryParcels(account)
		if err != nil {
			return nil, err
		}
		keepers = append(keepers, &pb.Keeper{Account: number, EncapsulationKey: account.Member.EncapsulationKey, Epochs: epochsIn(parcels)})
	}
	return keepers, nil
}

func getTreasury(c *call, _ *pb.GetTreasuryRequest) (*pb.GetTreasuryResponse, error) {
	treasury, treasuryErr := c.loadTreasury()
	parcels, parcelsErr := c.treasuryParcels(c.account)
	keepers, keepersErr := c.keepers()
	allowance, allowanceErr := c.allowance()
	return &pb.GetTreasuryResponse{
		Epoch: treasury.Epoch,
		// Nothing says who has had the key of epoch 0.
		ChangeOwed: treasury.Exposed || treasury.Epoch == 0,
		Revision:   treasury.Revision,
		Parcels:    parcels,
		Keepers:    keepers,
		Untagged:   treasury.Untagged,
		FormerKeys: c.account.FormerKeys,
		Allowance:  allowance,
	}, cmp.Or(treasuryErr, parcelsErr, keepersErr, allowanceErr)
}

func shareTreasuryKeys(c *call, request *pb.ShareTreasuryKeysRequest) (*pb.ShareTreasuryKeysResponse, error) {
	treasury, treasuryErr := c.loadTreasury()
	keepers, keepersErr := c.keepers()
	if err := cmp.Or(treasuryErr, keepersErr); err != nil {
		return nil, err
	}
	errKeepers := contract.Refuse(contract.Conflict, "The treasurers changed while the treasury key was being sealed to them.")
	if request.Revision != treasury.Revision {
		return nil, errKeepers
	}
	if request.Change {
		if err := c.beginTreasuryEpoch(treasury); err != nil {
			return nil, err
		}
	}
	unclaimed := maps.Clone(request.Parcels)
	for _, keeper := range keepers {
		parcel := unclaimed[keeper.Account]
		delete(unclaimed, keeper.Account)
		if request.Change && !slices.Contains(parcel.GetEpochs(), treasury.Epoch) {
			return nil, errKeepers
		}
		if parcel == nil {
			continue
		}
		if err := checkTreasuryParcel(parcel, treasury.Epoch); err != nil {
			return nil, err
		}
		if err := c.amendKeeper(keeper.Account, func(record *pb.KeeperRecord) { record.Parcels = append(record.Parcels, parcel) }); err != nil {
			return nil, err
		}
	}
	if len(unclaimed) > 0 {
		return nil, errKeepers
	}
	treasury.Revision++
	return &pb.ShareTreasuryKeysResponse{}, c.store(treasuryStateKey, treasury)
}

// beginTreasuryEpoch leaves the record for its caller to store.
func (c *call) beginTreasuryEpoch(treasury *pb.TreasuryRecord) (err error) {
	if treasury.Epoch == 0 {
		treasury.Untagged, err = c.listLength(depositList)
	}
	treasury.Epoch, treasury.Exposed = treasury.Epoch+1, false
	return cmp.Or(err, c.record(&pb.LogEntry{Event: "treasuryKeyChanged"}))
}

// checkTreasuryEpoch keeps a record from going under a key that someone who was shut out has.
func (c *call) checkTreasuryEpoch(epoch uint32) (*pb.TreasuryRecord, error) {
	treasury, err := c.loadTreasury()
	// Under epoch 0, only a proposal that was open at the upgrade is still carried out.
	if err == nil && (epoch != treasury.Epoch || treasury.Exposed || epoch == 0 && len(c.Caller()) > 0) {
		err = errTreasuryKeyChanged
	}
	return treasury, err
}

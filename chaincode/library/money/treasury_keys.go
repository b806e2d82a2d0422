package money

import (
	"cmp"
	"crypto/mlkem"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(getTreasury, shareTreasuryKeys) }

const (
	treasuryStateKey = "treasury"
	// foundingEpoch follows epoch 0, that of a library from before keys could change.
	foundingEpoch = 1
	parcelTagSize = 16
)

var errTreasuryKeyChanged = contract.Refuse(contract.Conflict, "The treasury key has changed since this was prepared, or must be changed first.")

func loadTreasury(c *core.Call) (*pb.TreasuryRecord, error) {
	return core.LoadOrEmpty[pb.TreasuryRecord](c, treasuryStateKey)
}

// OpenTreasury begins the first epoch, with the one key in the founder's parcel.
func OpenTreasury(c *core.Call, parcel *pb.Parcel, inbox []byte) error {
	if err := cmp.Or(core.CheckParcel("treasury key", parcel), checkInbox(inbox)); err != nil {
		return err
	}
	parcel.Epochs = []uint32{foundingEpoch}
	if err := c.Store(treasuryStateKey, &pb.TreasuryRecord{Epoch: foundingEpoch, Inbox: inbox}); err != nil {
		return err
	}
	return c.Store(keeperKey(c.Account.Member.Account), &pb.KeeperRecord{Parcels: []*pb.Parcel{parcel}})
}

func checkInbox(inbox []byte) error {
	if len(inbox) == 0 {
		return nil
	}
	return core.CheckEncapsulationKey("treasury's inbox", inbox)
}

// treasuryParcels lists all that were ever sealed to an account. Only a treasurer is given hers.
func treasuryParcels(c *core.Call, account *pb.AccountRecord) ([]*pb.Parcel, error) {
	keeper, err := core.LoadOrEmpty[pb.KeeperRecord](c, keeperKey(account.Member.Account))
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
	if parcel.GetVersion() != core.ParcelVersion || len(epochs) == 0 {
		return contract.Refuse(contract.BadInput, "The treasury key is missing, or of an unknown version.")
	}
	for i, epoch := range epochs {
		if epoch > newest || i > 0 && epoch <= epochs[i-1] {
			return contract.Refuse(contract.BadInput, "The epochs of the treasury keys must rise, and end by %d.", newest)
		}
	}
	return cmp.Or(
		core.CheckSize("treasury key's ML-KEM ciphertext", parcel.KemCiphertext, mlkem.CiphertextSize768),
		core.CheckSize("parcel of treasury keys", parcel.Ciphertext, len(epochs)*core.KeySize+parcelTagSize),
	)
}

func handParcel(c *core.Call, number string, parcel *pb.Parcel) error {
	return core.Update(c, keeperKey(number), func(keeper *pb.KeeperRecord) { keeper.Parcels = append(keeper.Parcels, parcel) })
}

// AdmitTreasurer refuses a parcel that a change of key has overtaken, as it may while a proposal is open.
func AdmitTreasurer(c *core.Call, number string, parcel *pb.Parcel) error {
	treasury, err := loadTreasury(c)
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
	return handParcel(c, number, parcel)
}

func DismissTreasurer(c *core.Call, account *pb.AccountRecord) error {
	if err := ShutOut(c, account); err != nil {
		return err
	}
	return core.Update(c, keeperKey(account.Member.Account), func(keeper *pb.KeeperRecord) { keeper.Dismissed = true })
}

// listKeepers lists the treasurers, and the members of the committee who could take the treasury over.
func listKeepers(c *core.Call) (keepers []*pb.Keeper, err error) {
	staff, err := core.LoadNamed[pb.StaffRecord](c, core.StaffKey)
	if err != nil {
		return nil, err
	}
	numbers := staff.Treasurers
	for _, number := range c.Library.Committee.GetAccounts() {
		record, err := core.LoadOrEmpty[pb.KeeperRecord](c, keeperKey(number))
		if err != nil {
			return nil, err
		}
		if !record.Dismissed && slices.Contains(staff.Librarians, number) {
			numbers = core.WithPresence(numbers, number, true)
		}
	}
	for _, number := range numbers {
		account, err := c.LoadAccount(number)
		if err != nil {
			return nil, err
		}
		parcels, err := treasuryParcels(c, account)
		if err != nil {
			return nil, err
		}
		keepers = append(keepers, &pb.Keeper{Account: number, EncapsulationKey: account.Member.EncapsulationKey, Epochs: epochsIn(parcels)})
	}
	return keepers, nil
}

func getTreasury(c *core.Call, _ *pb.GetTreasuryRequest) (*pb.GetTreasuryResponse, error) {
	treasury, err := loadTreasury(c)
	if err != nil {
		return nil, err
	}
	parcels, err := treasuryParcels(c, c.Account)
	if err != nil {
		return nil, err
	}
	keepers, err := listKeepers(c)
	if err != nil {
		return nil, err
	}
	allowance, err := Allowance(c)
	return &pb.GetTreasuryResponse{
		Epoch: treasury.Epoch,
		// Nothing says who has had the key of epoch 0.
		ChangeOwed: treasury.Exposed || treasury.Epoch == 0,
		Revision:   treasury.Revision,
		Parcels:    parcels,
		Keepers:    keepers,
		Untagged:   treasury.Untagged,
		FormerKeys: c.Account.FormerKeys,
		Allowance:  allowance,
	}, err
}

func shareTreasuryKeys(c *core.Call, request *pb.ShareTreasuryKeysRequest) (*pb.ShareTreasuryKeysResponse, error) {
	treasury, err := loadTreasury(c)
	if err != nil {
		return nil, err
	}
	keepers, err := listKeepers(c)
	if err != nil {
		return nil, err
	}
	errKeepers := contract.Refuse(contract.Conflict, "The treasurers changed while the treasury key was being sealed to them.")
	if request.Revision != treasury.Revision {
		return nil, errKeepers
	}
	if request.Change {
		if err := beginTreasuryEpoch(c, treasury, request.Inbox); err != nil {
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
		if err := handParcel(c, keeper.Account, parcel); err != nil {
			return nil, err
		}
	}
	if len(unclaimed) > 0 {
		return nil, errKeepers
	}
	treasury.Revision++
	return &pb.ShareTreasuryKeysResponse{}, c.Store(treasuryStateKey, treasury)
}

// beginTreasuryEpoch leaves the record for its caller to store.
func beginTreasuryEpoch(c *core.Call, treasury *pb.TreasuryRecord, inbox []byte) (err error) {
	if err := checkInbox(inbox); err != nil {
		return err
	}
	if treasury.Epoch == 0 {
		if treasury.Untagged, err = c.ListLength(core.DepositList); err != nil {
			return err
		}
	}
	treasury.Epoch, treasury.Exposed, treasury.Inbox = treasury.Epoch+1, false, inbox
	return c.Record(&pb.LogEntry{Event: "treasuryKeyChanged"})
}

// checkTreasuryEpoch keeps a record from going under a key that someone who was shut out has.
func checkTreasuryEpoch(c *core.Call, epoch uint32) (*pb.TreasuryRecord, error) {
	treasury, err := loadTreasury(c)
	// Under epoch 0, only a proposal that was open at the upgrade is still carried out.
	if err == nil && (epoch != treasury.Epoch || treasury.Exposed || epoch == 0 && len(c.Caller()) > 0) {
		err = errTreasuryKeyChanged
	}
	return treasury, err
}

// ShutOut leaves a change of the treasury key owed, if that key is sealed to her.
func ShutOut(c *core.Call, account *pb.AccountRecord) error {
	treasury, err := loadTreasury(c)
	if err != nil {
		return err
	}
	parcels, err := treasuryParcels(c, account)
	if err != nil {
		return err
	}
	gifts, err := c.ListLength(core.GiftList)
	if err != nil {
		return err
	}
	treasury.Revision++
	treasury.Exposed = treasury.Exposed || slices.Contains(epochsIn(parcels), treasury.Epoch)
	if core.HasRole(account.Member, pb.Role_ROLE_TREASURER) {
		treasury.ExposedGifts = gifts
	}
	return c.Store(treasuryStateKey, treasury)
}

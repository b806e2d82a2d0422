package money

import (
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(findReferences, tagReferences) }

// The enclave knows a deposit's reference only by its tags, one under each treasury key.
const (
	referenceTagSize = 16
	maxTagsAtOnce    = core.ListPageSize * core.ListPagesPerRead
)

func findReferences(c *core.Call, request *pb.FindReferencesRequest) (*pb.FindReferencesResponse, error) {
	if err := core.CheckCount("references in one request", len(request.References), int(limits.Max_LOOKUPS_PER_REQUEST)); err != nil {
		return nil, err
	}
	treasury, err := loadTreasury(c)
	if err != nil {
		return nil, err
	}
	response := &pb.FindReferencesResponse{}
	for _, reference := range request.References {
		record, err := findReference(c, treasury, reference.Tags, "")
		listed := &pb.ListedDeposit{}
		if record != nil && err == nil {
			listed, _, err = describeDeposit(c, record)
		}
		if err != nil {
			return nil, err
		}
		response.Deposits = append(response.Deposits, listed)
	}
	return response, nil
}

// findReference returns the deposit that has taken a reference, or nil.
func findReference(c *core.Call, treasury *pb.TreasuryRecord, tags [][]byte, account string) (*pb.DepositRecord, error) {
	if len(tags) == 0 {
		return nil, nil
	}
	if err := core.CheckCount("tags of one reference", len(tags), int(treasury.Epoch)+1); err != nil {
		return nil, err
	}
	if err := checkTagged(c, treasury); err != nil {
		return nil, err
	}
	var deposits []*pb.DepositRecord
	for _, tag := range tags {
		if err := core.CheckSize("reference's tag", tag, referenceTagSize); err != nil {
			return nil, err
		}
		reference, err := core.LoadOrEmpty[pb.ReferenceRecord](c, referenceKey(tag))
		if err != nil {
			return nil, err
		}
		for _, id := range reference.Deposits {
			deposit, err := core.LoadNamed[pb.DepositRecord](c, depositKey(id))
			if err != nil {
				return nil, err
			}
			deposits = append(deposits, deposit)
		}
	}
	return likeliest(deposits, account), nil
}

// likeliest prefers a deposit that stands, and then one for the same account.
func likeliest(deposits []*pb.DepositRecord, account string) (best *pb.DepositRecord) {
	for _, deposit := range slices.Backward(deposits) {
		if best == nil || best.Voided || !deposit.Voided && (deposit.Issued.Account == account || best.Issued.Account != account) {
			best = deposit
		}
	}
	return best
}

// checkTagged holds references up until the earlier ones are tagged, unless the caller lacks the key that opens those.
func checkTagged(c *core.Call, treasury *pb.TreasuryRecord) error {
	if treasury.Untagged == 0 {
		return nil
	}
	parcels, err := treasuryParcels(c, c.Account)
	if err == nil && slices.Contains(epochsIn(parcels), 0) {
		return contract.Refuse(contract.Conflict, "The references of earlier deposits must be tagged first.")
	}
	return err
}

// takeReference puts the deposit first, since tagging goes from the newest to the oldest.
func takeReference(c *core.Call, tag, depositID []byte) error {
	reference, err := core.LoadOrEmpty[pb.ReferenceRecord](c, referenceKey(tag))
	if err != nil {
		return err
	}
	if err := core.CheckSize("reference's tag", tag, referenceTagSize); err != nil {
		return err
	}
	reference.Deposits = slices.Insert(reference.Deposits, 0, depositID)
	return c.Store(referenceKey(tag), reference)
}

func tagReferences(c *core.Call, request *pb.TagReferencesRequest) (*pb.TagReferencesResponse, error) {
	treasury, err := checkTreasuryEpoch(c, request.KeyEpoch)
	if err != nil {
		return nil, err
	}
	if request.Untagged != treasury.Untagged {
		return nil, contract.Refuse(contract.Conflict, "Another treasurer has just tagged those references.")
	}
	if err := core.CheckCount("tags in one request", len(request.Tags), min(maxTagsAtOnce, int(treasury.Untagged))); err != nil {
		return nil, err
	}
	for _, tag := range request.Tags {
		treasury.Untagged--
		if len(tag) == 0 {
			continue
		}
		id, err := c.ListItem(core.DepositList, treasury.Untagged)
		if err != nil {
			return nil, err
		}
		if err := takeReference(c, tag, id); err != nil {
			return nil, err
		}
	}
	return &pb.TagReferencesResponse{}, c.Store(treasuryStateKey, treasury)
}

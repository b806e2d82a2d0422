package library

import (
	"cmp"
	"fmt"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// The enclave knows a deposit's reference only by its tags, one under each treasury key.
const (
	referenceTagSize = 16
	maxTagsAtOnce    = listPageSize * listPagesPerRead
)

func referenceKey(tag []byte) string { return fmt.Sprintf("reference/%x", tag) }

// findReference returns the deposit that has taken a request's reference, or nil.
func (c *call) findReference(treasury *pb.TreasuryRecord, request *pb.IssueDepositRequest) (*pb.DepositRecord, error) {
	if len(request.ReferenceTags) == 0 {
		return nil, nil
	}
	if err := cmp.Or(checkCount("tags of one reference", len(request.ReferenceTags), int(treasury.Epoch)+1), c.checkTagged(treasury)); err != nil {
		return nil, err
	}
	var deposits []*pb.DepositRecord
	for _, tag := range request.ReferenceTags {
		if err := checkSize("reference's tag", tag, referenceTagSize); err != nil {
			return nil, err
		}
		reference, err := loadOrEmpty[pb.ReferenceRecord](c, referenceKey(tag))
		if err != nil {
			return nil, err
		}
		for _, id := range reference.Deposits {
			deposit, err := loadNamed[pb.DepositRecord](c, depositKey(id))
			if err != nil {
				return nil, err
			}
			deposits = append(deposits, deposit)
		}
	}
	return likeliest(deposits, request.Account), nil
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
func (c *call) checkTagged(treasury *pb.TreasuryRecord) error {
	if treasury.Untagged == 0 {
		return nil
	}
	parcels, err := c.treasuryParcels(c.account)
	if err == nil && slices.Contains(epochsIn(parcels), 0) {
		return contract.Refuse(contract.Conflict, "The references of earlier deposits must be tagged first.")
	}
	return err
}

// takeReference puts the deposit first, since tagging goes from the newest to the oldest.
func (c *call) takeReference(tag, depositID []byte) error {
	reference, err := loadOrEmpty[pb.ReferenceRecord](c, referenceKey(tag))
	if err = cmp.Or(err, checkSize("reference's tag", tag, referenceTagSize)); err != nil {
		return err
	}
	reference.Deposits = slices.Insert(reference.Deposits, 0, depositID)
	return c.store(referenceKey(tag), reference)
}

func tagReferences(c *call, request *pb.TagReferencesRequest) (*pb.TagReferencesResponse, error) {
	treasury, err := c.checkTreasuryEpoch(request.KeyEpoch)
	if err != nil {
		return nil, err
	}
	if request.Untagged != treasury.Untagged {
		return nil, contract.Refuse(contract.Conflict, "Another treasurer has just tagged those references.")
	}
	if err := checkCount("tags in one request", len(request.Tags), min(maxTagsAtOnce, int(treasury.Untagged))); err != nil {
		return nil, err
	}
	for _, tag := range request.Tags {
		treasury.Untagged--
		if len(tag) == 0 {
			continue
		}
		page, err := loadNamed[pb.ListPage](c, depositList.pageKey(treasury.Untagged/listPageSize))
		if err != nil {
			return nil, err
		}
		if err := c.takeReference(tag, page.Items[treasury.Untagged%listPageSize]); err != nil {
			return nil, err
		}
	}
	return &pb.TagReferencesResponse{}, c.store(treasuryStateKey, treasury)
}

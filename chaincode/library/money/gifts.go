package money

import (
	"cmp"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(IssueGifts, getGift, redeemGift) }

const maxGiftAmountSize = 64

func IssueGifts(c *core.Call, request *pb.IssueGiftsRequest) (*pb.IssueGiftsResponse, error) {
	if err := core.CheckBatch("gift code", len(request.Gifts), limits.Max_GIFTS_PER_REQUEST); err != nil {
		return nil, err
	}
	if _, err := checkTreasuryEpoch(c, request.KeyEpoch); err != nil {
		return nil, err
	}
	var deposits []*pb.PendingDeposit
	for _, gift := range request.Gifts {
		if err := issueGift(c, gift); err != nil {
			return nil, err
		}
		deposits = append(deposits, &pb.PendingDeposit{Id: gift.Id, Commitment: gift.Commitment})
	}
	if err := spendAllowance(c, request.Allowance, deposits...); err != nil {
		return nil, err
	}
	return &pb.IssueGiftsResponse{}, c.Record(&pb.LogEntry{Event: "giftsIssued", Count: uint32(len(request.Gifts))})
}

func issueGift(c *core.Call, gift *pb.Gift) error {
	if err := cmp.Or(
		core.CheckSize("gift's id", gift.Id, depositIDSize),
		checkCommitment(gift.Commitment),
		core.CheckOpaque("gift's amount", gift.Amount, maxGiftAmountSize),
		core.CheckOpaque("treasury record", gift.TreasuryRecord, maxTreasuryRecordSize),
	); err != nil {
		return err
	}
	if err := c.CheckAbsent(depositKey(gift.Id), contract.Refuse(contract.BadInput, "That gift code was issued before.")); err != nil {
		return err
	}
	if !vouchesFor(c, giftStatement(c.LibraryID(), gift), gift.Signature) {
		return contract.Refuse(contract.Forbidden, "The treasurer's signature is not for this gift code.")
	}
	record := &pb.DepositRecord{Gift: gift, Treasurer: c.Account.Member.Account, IssuedAt: c.Now().Unix()}
	if err := c.Store(depositKey(gift.Id), record); err != nil {
		return err
	}
	return c.AppendTo(core.GiftList, gift.Id)
}

func giftStatement(libraryID string, gift *pb.Gift) []byte {
	return contract.Fields("rainforest-gift-v1", []byte(libraryID), gift.Id, gift.Commitment)
}

// findGift returns the gift that a code's key can still redeem.
func findGift(c *core.Call, code contract.Signer) (*pb.DepositRecord, error) {
	record, err := core.Load[pb.DepositRecord](c, depositKey(code.KeyID[:depositIDSize]))
	switch {
	case err != nil:
		return nil, err
	case record.GetGift() == nil:
		return nil, contract.Refuse(contract.NotFound, "This library has issued no such gift code.")
	case record.Voided:
		return nil, contract.Refuse(contract.Forbidden, "The library has voided that gift code.")
	case record.Issued != nil:
		return nil, contract.Refuse(contract.Conflict, "That gift code has been redeemed already.")
	}
	return record, nil
}

func getGift(c *core.Call, _ *pb.GetGiftRequest) (*pb.GetGiftResponse, error) {
	record, err := findGift(c, c.Caller()[0])
	return &pb.GetGiftResponse{Commitment: record.GetGift().GetCommitment(), Amount: record.GetGift().GetAmount()}, err
}

func redeemGift(c *core.Call, request *pb.RedeemGiftRequest) (*pb.RedeemGiftResponse, error) {
	code, err := c.Cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	record, err := findGift(c, code)
	if err != nil {
		return nil, err
	}
	if err := core.CheckParcel("gift's opening", request.Opening); err != nil {
		return nil, err
	}
	deposit := &pb.PendingDeposit{Id: record.Gift.Id, Commitment: record.Gift.Commitment, Opening: request.Opening}
	record.Issued, record.RedeemedAt = &pb.IssueDepositRequest{Account: request.Account, Deposit: deposit}, c.Now().Unix()
	return &pb.RedeemGiftResponse{}, credit(c, c.Account, record)
}

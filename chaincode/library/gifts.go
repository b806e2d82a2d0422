package library

import (
	"cmp"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	maxGiftsPerRequest = 100
	maxGiftAmountSize  = 64
)

func issueGifts(c *call, request *pb.IssueGiftsRequest) (*pb.IssueGiftsResponse, error) {
	if len(request.Gifts) == 0 {
		return nil, contract.Refuse(contract.BadInput, "The request holds no gift code.")
	}
	if err := checkCount("gift codes in one request", len(request.Gifts), maxGiftsPerRequest); err != nil {
		return nil, err
	}
	if _, err := c.checkTreasuryEpoch(request.KeyEpoch); err != nil {
		return nil, err
	}
	var deposits []*pb.PendingDeposit
	for _, gift := range request.Gifts {
		if err := c.issueGift(gift); err != nil {
			return nil, err
		}
		deposits = append(deposits, &pb.PendingDeposit{Id: gift.Id, Commitment: gift.Commitment})
	}
	if err := c.spendAllowance(request.Allowance, deposits...); err != nil {
		return nil, err
	}
	return &pb.IssueGiftsResponse{}, c.record(&pb.LogEntry{Event: "giftsIssued", Count: uint32(len(request.Gifts))})
}

func (c *call) issueGift(gift *pb.Gift) error {
	known, err := c.Get(depositKey(gift.Id))
	if err = cmp.Or(
		err,
		checkSize("gift's id", gift.Id, depositIDSize),
		checkCommitment(gift.Commitment),
		checkOpaque("gift's amount", gift.Amount, maxGiftAmountSize),
		checkOpaque("treasury record", gift.TreasuryRecord, maxTreasuryRecordSize),
	); err != nil {
		return err
	}
	if known != nil {
		return contract.Refuse(contract.BadInput, "That gift code was issued before.")
	}
	if !c.vouchesFor(giftStatement(c.LibraryID(), gift), gift.Signature) {
		return contract.Refuse(contract.Forbidden, "The treasurer's signature is not for this gift code.")
	}
	record := &pb.DepositRecord{Gift: gift, Treasurer: c.account.Member.Account, IssuedAt: c.Now().Unix()}
	return cmp.Or(c.store(depositKey(gift.Id), record), c.appendTo(giftList, gift.Id))
}

func giftStatement(libraryID string, gift *pb.Gift) []byte {
	return contract.Fields("rainforest-gift-v1", []byte(libraryID), gift.Id, gift.Commitment)
}

// findGift returns the gift that a code's key can still redeem.
func (c *call) findGift(code contract.Signer) (*pb.DepositRecord, error) {
	record, err := load[pb.DepositRecord](c, depositKey(code.KeyID[:depositIDSize]))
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

func getGift(c *call, _ *pb.GetGiftRequest) (*pb.GetGiftResponse, error) {
	record, err := c.findGift(c.Caller()[0])
	return &pb.GetGiftResponse{Commitment: record.GetGift().GetCommitment(), Amount: record.GetGift().GetAmount()}, err
}

func redeemGift(c *call, request *pb.RedeemGiftRequest) (*pb.RedeemGiftResponse, error) {
	code, err := c.cosigner(request.Account)
	if err != nil {
		return nil, err
	}
	record, err := c.findGift(code)
	if err = cmp.Or(err, checkParcel("gift's opening", request.Opening)); err != nil {
		return nil, err
	}
	deposit := &pb.PendingDeposit{Id: record.Gift.Id, Commitment: record.Gift.Commitment, Opening: request.Opening}
	record.Issued, record.RedeemedAt = &pb.IssueDepositRequest{Account: request.Account, Deposit: deposit}, c.Now().Unix()
	return &pb.RedeemGiftResponse{}, c.credit(c.account, record)
}

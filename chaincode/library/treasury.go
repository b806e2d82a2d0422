package library

import (
	"cmp"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func listDeposits(c *call, request *pb.ListDepositsRequest) (*pb.ListDepositsResponse, error) {
	from := depositList
	if request.Gifts {
		from = giftList
	}
	treasury, err := c.loadTreasury()
	if err != nil {
		return nil, err
	}
	if request.Untagged {
		request.Cursor = (treasury.Untagged + listPageSize - 1) / listPageSize
	}
	ids, next, err := c.readBack(from, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListDepositsResponse{Next: next}
	for i, id := range ids {
		position := next*listPageSize + uint32(len(ids)-1-i)
		if request.Untagged && position >= treasury.Untagged {
			continue
		}
		listed, err := c.describeDeposit(id)
		if err != nil {
			return nil, err
		}
		listed.Exposed = request.Gifts && position < treasury.ExposedGifts && listed.State == pb.DepositState_DEPOSIT_STATE_UNSPENT
		response.Deposits = append(response.Deposits, listed)
	}
	return response, nil
}

func (c *call) describeDeposit(id []byte) (*pb.ListedDeposit, error) {
	record, err := loadNamed[pb.DepositRecord](c, depositKey(id))
	if err != nil {
		return nil, err
	}
	listed := &pb.ListedDeposit{Id: id, Treasurer: record.Treasurer, IssuedAt: record.IssuedAt}
	// Who redeemed a gift code is not for the treasurer to know.
	spent := record.Issued != nil
	if record.Gift != nil {
		listed.TreasuryRecord = record.Gift.TreasuryRecord
	} else {
		account, err := loadNamed[pb.AccountRecord](c, accountKey(record.Issued.Account))
		if err != nil {
			return nil, err
		}
		listed.Account, listed.Name = account.Member.Account, account.Member.Name
		listed.TreasuryRecord, spent = record.Issued.TreasuryRecord, pendingIndex(account, id) < 0
	}
	switch {
	case record.Voided:
		listed.State = pb.DepositState_DEPOSIT_STATE_VOID
	case spent:
		listed.State = pb.DepositState_DEPOSIT_STATE_SPENT
	default:
		listed.State = pb.DepositState_DEPOSIT_STATE_UNSPENT
	}
	return listed, nil
}

func voidDeposit(c *call, request *pb.VoidDepositRequest) (*pb.VoidDepositResponse, error) {
	record, err := load[pb.DepositRecord](c, depositKey(request.Id))
	entry := &pb.LogEntry{Event: "giftVoided"}
	switch {
	case err != nil:
		return nil, err
	case record == nil:
		return nil, contract.Refuse(contract.NotFound, "The library has no such deposit or gift code.")
	case record.Voided:
		return &pb.VoidDepositResponse{}, nil
	case record.Gift == nil:
		entry = &pb.LogEntry{Event: "depositVoided", Account: record.Issued.Account}
		if err := c.withdrawDeposit(record.Issued.Account, request.Id); err != nil {
			return nil, err
		}
	case record.Issued != nil:
		return nil, contract.Refuse(contract.Conflict, "That gift code has been redeemed, so it cannot be voided.")
	}
	record.Voided = true
	return &pb.VoidDepositResponse{}, cmp.Or(c.store(depositKey(request.Id), record), c.record(entry))
}

func (c *call) withdrawDeposit(number string, id []byte) error {
	account, err := loadNamed[pb.AccountRecord](c, accountKey(number))
	if err != nil {
		return err
	}
	at := pendingIndex(account, id)
	if at < 0 {
		return contract.Refuse(contract.Conflict, "A payment has used that deposit, so it cannot be voided. Offer a refund instead.")
	}
	account.PendingDeposits = slices.Delete(account.PendingDeposits, at, at+1)
	return c.storeAccount(account)
}

func offerRefund(c *call, request *pb.OfferRefundRequest) (*pb.OfferRefundResponse, error) {
	account, err := c.findAccount(request.Account)
	if err != nil {
		return nil, err
	}
	if request.Amount > maxItemPrice {
		return nil, contract.Refuse(contract.TooLarge, "A refund may be at most %d minor units.", maxItemPrice)
	}
	if request.Amount == 0 && account.Member.Refund == nil {
		return nil, errNoRefundToWithdraw
	}
	entry := &pb.LogEntry{Event: "refundWithdrawn", Account: account.Member.Account}
	account.Member.Refund = nil
	if request.Amount > 0 {
		entry.Event = "refundOffered"
		account.RefundOffers++
		account.Member.Refund = &pb.RefundOffer{Number: account.RefundOffers, Amount: request.Amount, OfferedAt: c.Now().Unix()}
	}
	return &pb.OfferRefundResponse{}, cmp.Or(c.storeAccount(account), c.record(entry))
}

package money

import (
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(listDeposits, voidDeposit) }

func listDeposits(c *core.Call, request *pb.ListDepositsRequest) (*pb.ListDepositsResponse, error) {
	from := core.DepositList
	if request.Gifts {
		from = core.GiftList
	}
	treasury, err := loadTreasury(c)
	if err != nil {
		return nil, err
	}
	if request.Untagged {
		request.Cursor = (treasury.Untagged + core.ListPageSize - 1) / core.ListPageSize
	}
	ids, next, err := c.ReadBack(from, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListDepositsResponse{Next: next}
	for i, id := range ids {
		position := next*core.ListPageSize + uint32(len(ids)-1-i)
		if request.Untagged && position >= treasury.Untagged {
			continue
		}
		listed, err := describeWithName(c, id)
		if err != nil {
			return nil, err
		}
		listed.Exposed = request.Gifts && position < treasury.ExposedGifts && listed.State == pb.DepositState_DEPOSIT_STATE_UNSPENT
		response.Deposits = append(response.Deposits, listed)
	}
	return response, nil
}

func describeWithName(c *core.Call, id []byte) (*pb.ListedDeposit, error) {
	record, err := core.LoadNamed[pb.DepositRecord](c, depositKey(id))
	if err != nil {
		return nil, err
	}
	listed, account, err := describeDeposit(c, record)
	if err != nil {
		return nil, err
	}
	listed.Name, err = c.NameOf(account)
	return listed, err
}

// describeDeposit also returns its account, which is nil for a gift code.
func describeDeposit(c *core.Call, record *pb.DepositRecord) (listed *pb.ListedDeposit, account *pb.AccountRecord, err error) {
	listed = &pb.ListedDeposit{Treasurer: record.Treasurer, IssuedAt: record.IssuedAt, BySteward: record.BySteward, VoidedAt: record.VoidedAt}
	// Who redeemed a gift code is not for the treasurer to know.
	spent := record.Issued != nil
	if issued := record.Issued; record.Gift != nil {
		listed.Id, listed.TreasuryRecord = record.Gift.Id, record.Gift.TreasuryRecord
	} else {
		if account, err = c.LoadAccount(issued.Account); err != nil {
			return nil, nil, err
		}
		listed.Id, listed.TreasuryRecord, listed.Account, listed.Purchase = issued.Deposit.Id, issued.TreasuryRecord, issued.Account, issued.Purchase
		spent = pendingIndex(account, listed.Id) < 0
	}
	switch {
	case record.Voided:
		listed.State = pb.DepositState_DEPOSIT_STATE_VOID
	case spent:
		listed.State = pb.DepositState_DEPOSIT_STATE_SPENT
	default:
		listed.State = pb.DepositState_DEPOSIT_STATE_UNSPENT
	}
	return listed, account, nil
}

func voidDeposit(c *core.Call, request *pb.VoidDepositRequest) (*pb.VoidDepositResponse, error) {
	record, err := core.Find[pb.DepositRecord](c, depositKey(request.Id), contract.Refuse(contract.NotFound, "The library has no such deposit or gift code."))
	entry := &pb.LogEntry{Event: "giftVoided"}
	switch {
	case err != nil:
		return nil, err
	case record.Voided:
		return &pb.VoidDepositResponse{}, nil
	case record.Gift == nil:
		entry = &pb.LogEntry{Event: "depositVoided", Account: record.Issued.Account}
		if err := withdrawDeposit(c, record.Issued.Account, request.Id); err != nil {
			return nil, err
		}
	case record.Issued != nil:
		return nil, contract.Refuse(contract.Conflict, "That gift code has been redeemed, so it cannot be voided.")
	}
	record.Voided, record.VoidedAt = true, c.Now().Unix()
	return &pb.VoidDepositResponse{}, c.StoreLogged(depositKey(request.Id), record, entry)
}

func withdrawDeposit(c *core.Call, number string, id []byte) error {
	account, err := c.LoadAccount(number)
	if err != nil {
		return err
	}
	at := pendingIndex(account, id)
	if at < 0 {
		return contract.Refuse(contract.Conflict, "A payment has used that deposit, so it cannot be voided. Offer a refund instead.")
	}
	account.PendingDeposits = slices.Delete(account.PendingDeposits, at, at+1)
	undoPurchase(c, account, id)
	return c.StoreAccount(account)
}

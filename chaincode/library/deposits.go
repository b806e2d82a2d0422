package library

import (
	"bytes"
	"cmp"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const (
	depositIDSize         = 16
	maxPendingDeposits    = 1000
	maxRememberedDeposits = 500
	maxTreasuryRecordSize = 1024
	maxTopUps             = 16
	maxMemoSize           = 128
)

func issueDeposit(c *call, request *pb.IssueDepositRequest) (*pb.IssueDepositResponse, error) {
	account, err := c.findAccount(request.Account)
	if err != nil {
		return nil, err
	}
	request.Account = account.Member.Account
	if err := c.checkDeposit(request); err != nil {
		return nil, err
	}
	id := request.Deposit.Id
	first, err := c.earlierDeposit(request)
	if err != nil {
		return nil, err
	}
	switch {
	case first.GetGift() != nil:
		return nil, contract.Refuse(contract.BadInput, "That id is a gift code's.")
	case first.GetVoided():
		return nil, contract.Refuse(contract.Conflict, "The deposit with that reference was voided. Give this one another.")
	case first != nil:
		return &pb.IssueDepositResponse{
			Repeated: true, Account: first.Issued.Account, TreasuryRecord: first.Issued.TreasuryRecord, FirstId: first.Issued.Deposit.Id,
		}, nil
	}
	if err := c.spendAllowance(request.Allowance, request.Deposit); err != nil {
		return nil, err
	}
	if len(request.ReferenceTags) > 0 {
		if err := c.takeReference(request.ReferenceTags[0], id); err != nil {
			return nil, err
		}
	}
	request.Allowance, request.ReferenceTags = nil, nil
	record := &pb.DepositRecord{Issued: request, Treasurer: c.account.Member.Account, IssuedAt: c.Now().Unix()}
	return &pb.IssueDepositResponse{Account: request.Account, TreasuryRecord: request.TreasuryRecord}, cmp.Or(
		c.credit(account, record),
		c.appendTo(depositList, id),
		c.record(&pb.LogEntry{Event: "depositRecorded", Account: request.Account}),
	)
}

// earlierDeposit returns the one that has a request's id or its reference, or nil.
func (c *call) earlierDeposit(request *pb.IssueDepositRequest) (*pb.DepositRecord, error) {
	treasury, err := c.checkTreasuryEpoch(request.KeyEpoch)
	if err != nil {
		return nil, err
	}
	if first, err := load[pb.DepositRecord](c, depositKey(request.Deposit.Id)); first != nil || err != nil {
		return first, err
	}
	return c.findReference(treasury, request)
}

// credit stores a deposit, and lays it beside its account's balance.
func (c *call) credit(account *pb.AccountRecord, record *pb.DepositRecord) error {
	id := record.Issued.Deposit.Id
	account.PendingDeposits, account.Deposits = append(account.PendingDeposits, id), append(account.Deposits, id)
	account.Deposits = account.Deposits[max(len(account.Deposits)-maxRememberedDeposits, 0):]
	return cmp.Or(
		checkCount("unspent deposits in one account", len(account.PendingDeposits), maxPendingDeposits),
		c.store(depositKey(id), record),
		c.storeAccount(account),
	)
}

func pendingIndex(account *pb.AccountRecord, depositID []byte) int {
	return slices.IndexFunc(account.PendingDeposits, func(id []byte) bool { return bytes.Equal(id, depositID) })
}

func getDeposits(c *call, _ *pb.GetDepositsRequest) (*pb.GetDepositsResponse, error) {
	response := &pb.GetDepositsResponse{}
	for _, id := range c.account.Deposits {
		record, err := loadNamed[pb.DepositRecord](c, depositKey(id))
		if err != nil {
			return nil, err
		}
		response.Deposits = append(response.Deposits, &pb.ReceivedDeposit{
			Deposit: record.Issued.Deposit, At: cmp.Or(record.RedeemedAt, record.IssuedAt),
			Gift: record.Gift != nil, Voided: record.Voided,
		})
	}
	return response, nil
}

func (c *call) checkDeposit(request *pb.IssueDepositRequest) error {
	deposit := request.Deposit
	if err := cmp.Or(
		checkSize("deposit id", deposit.GetId(), depositIDSize),
		checkCommitment(deposit.GetCommitment()),
		checkParcel("deposit's opening", deposit.GetOpening()),
		checkOpaque("treasury record", request.TreasuryRecord, maxTreasuryRecordSize),
	); err != nil {
		return err
	}
	signed := depositStatement(c.LibraryID(), request.Account, deposit)
	if !c.vouchesFor(signed, request.Signature) {
		return contract.Refuse(contract.Forbidden, "The treasurer's signature is not for this deposit.")
	}
	return nil
}

// vouchesFor checks a treasurer's signature. An approved proposal has no caller: its signatures were checked when it was made.
func (c *call) vouchesFor(message, signature []byte) bool {
	return c.approved && len(c.Caller()) == 0 || c.Caller()[0].Verify(message, signature)
}

func depositStatement(libraryID, account string, deposit *pb.PendingDeposit) []byte {
	return contract.Fields("rainforest-deposit-v1", []byte(libraryID), []byte(account), deposit.Id, deposit.Commitment)
}

func checkCommitment(commitment []byte) error {
	if cores.CheckCommitment(commitment) != nil {
		return contract.Refuse(contract.BadInput, "A commitment is malformed.")
	}
	return nil
}

func (c *call) pendingDeposits() ([]*pb.PendingDeposit, error) {
	var deposits []*pb.PendingDeposit
	for _, id := range c.account.PendingDeposits {
		record, err := loadNamed[pb.DepositRecord](c, depositKey(id))
		if err != nil {
			return nil, err
		}
		deposits = append(deposits, record.Issued.Deposit)
	}
	return deposits, nil
}

func topUp(c *call, request *pb.TopUpRequest) (*pb.TopUpResponse, error) {
	if len(request.Steps) == 0 {
		return nil, contract.Refuse(contract.BadInput, "A top-up must name a deposit.")
	}
	if err := c.spendDeposits(request.Counter, request.Steps); err != nil {
		return nil, err
	}
	return &pb.TopUpResponse{}, c.storeBalance(request.Memo)
}

// spendDeposits moves deposits into the caller's balance, which must stand at the given counter.
func (c *call) spendDeposits(counter uint64, steps []*pb.TopUpStep) error {
	if counter != c.account.Balance.Counter {
		return contract.Refuse(contract.Conflict, "The balance changed while the proof was being made.")
	}
	if err := checkCount("top-ups in one request", len(steps), maxTopUps); err != nil {
		return err
	}
	for _, step := range steps {
		if err := c.spendDeposit(step); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) spendDeposit(step *pb.TopUpStep) error {
	at := pendingIndex(c.account, step.DepositId)
	if at < 0 {
		return contract.Refuse(contract.Conflict, "That deposit is spent already, is void, or is not this account's.")
	}
	record, err := loadNamed[pb.DepositRecord](c, depositKey(step.DepositId))
	if err = cmp.Or(err, checkCommitment(step.Commitment)); err != nil {
		return err
	}
	statement := cores.TopUpStatement{
		Channel:   c.LibraryID(),
		Account:   c.account.Member.Account,
		DepositID: step.DepositId,
		Counter:   c.account.Balance.Counter,
		Before:    c.account.Balance.Commitment,
		After:     step.Commitment,
		Deposit:   record.Issued.Deposit.Commitment,
	}
	if statement.Verify(step.Proof) != nil {
		return contract.Refuse(contract.BadInput, "The proof does not show that the deposit was added correctly.")
	}
	c.account.PendingDeposits = slices.Delete(c.account.PendingDeposits, at, at+1)
	c.advanceBalance(step.Commitment)
	return nil
}

func (c *call) advanceBalance(commitment []byte) {
	c.account.Balance = &pb.Balance{Counter: c.account.Balance.Counter + 1, Commitment: commitment}
}

// storeBalance keeps the memo in the same write as its commitment, so a lost device strands no money.
func (c *call) storeBalance(memo []byte) error {
	c.account.Balance.Memo = memo
	return cmp.Or(checkOpaque("memo", memo, maxMemoSize), c.storeAccount(c.account))
}

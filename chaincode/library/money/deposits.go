package money

import (
	"bytes"
	"cmp"
	"crypto/mlkem"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(IssueDeposit, issueDeposits, getDeposits, topUp) }

const (
	depositIDSize         = 16
	maxPendingDeposits    = 1000
	maxRememberedDeposits = 500
	maxTreasuryRecordSize = 1024
	// maxInboxRecordSize has room for the parcel around such a record.
	maxInboxRecordSize = maxTreasuryRecordSize + mlkem.CiphertextSize768 + 64
	maxMemoSize        = 128
)

func IssueDeposit(c *core.Call, request *pb.IssueDepositRequest) (*pb.IssueDepositResponse, error) {
	response, err := recordDeposit(c, request)
	if err != nil || response.Repeated {
		return response, err
	}
	if err := spendAllowance(c, request.Allowance, issuedBy(request)...); err != nil {
		return nil, err
	}
	return response, c.Record(&pb.LogEntry{Event: "depositRecorded", Account: response.Account})
}

func issueDeposits(c *core.Call, request *pb.IssueDepositsRequest) (*pb.IssueDepositsResponse, error) {
	if err := core.CheckBatch("deposit", len(request.Deposits), limits.Max_DEPOSITS_PER_REQUEST); err != nil {
		return nil, err
	}
	response, entry := &pb.IssueDepositsResponse{}, &pb.LogEntry{Event: "depositsRecorded"}
	var issued []*pb.PendingDeposit
	for _, deposit := range request.Deposits {
		recorded, err := recordDeposit(c, deposit)
		switch {
		case err != nil:
			return nil, err
		case recorded.Repeated && request.Allowance != nil:
			return nil, contract.Refuse(contract.Conflict, "One of these deposits was recorded while their proofs were being made.")
		case !recorded.Repeated:
			issued, entry.Count = append(issued, issuedBy(deposit)...), entry.Count+1
		}
		response.Deposits = append(response.Deposits, recorded)
	}
	if entry.Count == 0 {
		return response, nil
	}
	if err := spendAllowance(c, request.Allowance, issued...); err != nil {
		return nil, err
	}
	return response, c.Record(entry)
}

// recordDeposit leaves the allowance and the log to its caller.
func recordDeposit(c *core.Call, request *pb.IssueDepositRequest) (*pb.IssueDepositResponse, error) {
	account, err := c.FindAccount(request.Account)
	if err != nil {
		return nil, err
	}
	request.Account = account.Member.Account
	if err := checkDeposit(c, request); err != nil {
		return nil, err
	}
	id := request.Deposit.Id
	first, err := earlierDeposit(c, request)
	switch {
	case err != nil:
		return nil, err
	case first.GetGift() != nil:
		return nil, contract.Refuse(contract.BadInput, "That id is a gift code's.")
	case first.GetVoided():
		return nil, contract.Refuse(contract.Conflict, "The deposit with that reference was voided. Give this one another.")
	case first != nil:
		response := responseFor(first)
		response.Repeated, response.FirstId = true, first.Issued.Deposit.Id
		return response, nil
	}
	if c.BySteward() || c.Approved {
		errReported := contract.Refuse(contract.Conflict, "That payment was reported to the treasurers as not credited.")
		if err := c.CheckAbsent(uncreditedKey(id), errReported); err != nil {
			return nil, err
		}
	}
	if request.Purchase != nil {
		if err := purchaseMonths(c, account, id, request.Purchase); err != nil {
			return nil, err
		}
	}
	if len(request.ReferenceTags) > 0 {
		if err := takeReference(c, request.ReferenceTags[0], id); err != nil {
			return nil, err
		}
	}
	kept := &pb.IssueDepositRequest{
		Account: request.Account, Deposit: request.Deposit, TreasuryRecord: request.TreasuryRecord,
		Signature: request.Signature, KeyEpoch: request.KeyEpoch, Purchase: request.Purchase,
	}
	record := &pb.DepositRecord{Issued: kept, Treasurer: c.Account.Member.Account, BySteward: c.BySteward(), IssuedAt: c.Now().Unix()}
	if err := credit(c, account, record); err != nil {
		return nil, err
	}
	return responseFor(record), c.AppendTo(core.DepositList, id)
}

func responseFor(record *pb.DepositRecord) *pb.IssueDepositResponse {
	issued := record.Issued
	return &pb.IssueDepositResponse{Account: issued.Account, TreasuryRecord: issued.TreasuryRecord, Purchase: issued.Purchase, BySteward: record.BySteward}
}

// earlierDeposit returns the one that has a request's id or its reference, or nil.
func earlierDeposit(c *core.Call, request *pb.IssueDepositRequest) (*pb.DepositRecord, error) {
	treasury, err := checkTreasuryEpoch(c, request.KeyEpoch)
	if err != nil {
		return nil, err
	}
	if first, err := core.Load[pb.DepositRecord](c, depositKey(request.Deposit.Id)); first != nil || err != nil {
		return first, err
	}
	return findReference(c, treasury, request.ReferenceTags, request.Account)
}

// credit stores a deposit, and lays it beside its account's balance.
func credit(c *core.Call, account *pb.AccountRecord, record *pb.DepositRecord) error {
	id := record.Issued.Deposit.Id
	account.PendingDeposits, account.Deposits = append(account.PendingDeposits, id), append(account.Deposits, id)
	account.Deposits = account.Deposits[max(len(account.Deposits)-maxRememberedDeposits, 0):]
	if err := core.CheckCount("unspent deposits in one account", len(account.PendingDeposits), maxPendingDeposits); err != nil {
		return err
	}
	if err := c.Store(depositKey(id), record); err != nil {
		return err
	}
	return c.StoreAccount(account)
}

func pendingIndex(account *pb.AccountRecord, depositID []byte) int {
	return slices.IndexFunc(account.PendingDeposits, func(id []byte) bool { return bytes.Equal(id, depositID) })
}

func getDeposits(c *core.Call, _ *pb.GetDepositsRequest) (*pb.GetDepositsResponse, error) {
	response := &pb.GetDepositsResponse{}
	for _, id := range c.Account.Deposits {
		record, err := core.LoadNamed[pb.DepositRecord](c, depositKey(id))
		if err != nil {
			return nil, err
		}
		response.Deposits = append(response.Deposits, &pb.ReceivedDeposit{
			Deposit: record.Issued.Deposit, At: cmp.Or(record.RedeemedAt, record.IssuedAt),
			Gift: record.Gift != nil, Voided: record.Voided, Purchase: record.Issued.Purchase, BySteward: record.BySteward,
		})
	}
	return response, nil
}

func checkDeposit(c *core.Call, request *pb.IssueDepositRequest) error {
	deposit, recordLimit := request.Deposit, maxTreasuryRecordSize
	if c.BySteward() {
		recordLimit = maxInboxRecordSize
		if len(request.ReferenceTags) > 0 {
			return contract.Refuse(contract.Forbidden, "The steward may not take a reference.")
		}
	}
	if err := cmp.Or(
		core.CheckSize("deposit id", deposit.GetId(), depositIDSize),
		checkCommitment(deposit.GetCommitment()),
		core.CheckParcel("deposit's opening", deposit.GetOpening()),
		core.CheckOpaque("treasury record", request.TreasuryRecord, recordLimit),
	); err != nil {
		return err
	}
	signed := depositStatement(c.LibraryID(), request.Account, deposit)
	if !vouchesFor(c, signed, request.Signature) {
		return contract.Refuse(contract.Forbidden, "The treasurer's signature is not for this deposit.")
	}
	return nil
}

// vouchesFor checks a treasurer's signature. An approved proposal has no caller: its signatures were checked when it was made.
func vouchesFor(c *core.Call, message, signature []byte) bool {
	return c.Approved && len(c.Caller()) == 0 || c.Caller()[0].Verify(message, signature)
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

func PendingDeposits(c *core.Call) ([]*pb.PendingDeposit, error) {
	var deposits []*pb.PendingDeposit
	for _, id := range c.Account.PendingDeposits {
		record, err := core.LoadNamed[pb.DepositRecord](c, depositKey(id))
		if err != nil {
			return nil, err
		}
		deposits = append(deposits, record.Issued.Deposit)
	}
	return deposits, nil
}

func topUp(c *core.Call, request *pb.TopUpRequest) (*pb.TopUpResponse, error) {
	if len(request.Steps) == 0 {
		return nil, contract.Refuse(contract.BadInput, "A top-up must name a deposit.")
	}
	if err := spendDeposits(c, request.Counter, request.Steps); err != nil {
		return nil, err
	}
	return &pb.TopUpResponse{}, storeBalance(c, request.Memo)
}

// spendDeposits moves deposits into the caller's balance, which must stand at the given counter.
func spendDeposits(c *core.Call, counter uint64, steps []*pb.TopUpStep) error {
	if counter != c.Account.Balance.Counter {
		return contract.Refuse(contract.Conflict, "The balance changed while the proof was being made.")
	}
	if err := core.CheckCount("top-ups in one request", len(steps), int(limits.Max_TOP_UPS_PER_REQUEST)); err != nil {
		return err
	}
	for _, step := range steps {
		if err := spendDeposit(c, step); err != nil {
			return err
		}
	}
	return nil
}

func spendDeposit(c *core.Call, step *pb.TopUpStep) error {
	at := pendingIndex(c.Account, step.DepositId)
	if at < 0 {
		return contract.Refuse(contract.Conflict, "That deposit is spent already, is void, or is not this account's.")
	}
	record, err := core.LoadNamed[pb.DepositRecord](c, depositKey(step.DepositId))
	if err != nil {
		return err
	}
	if err := checkCommitment(step.Commitment); err != nil {
		return err
	}
	statement := cores.TopUpStatement{
		Channel:   c.LibraryID(),
		Account:   c.Account.Member.Account,
		DepositID: step.DepositId,
		Counter:   c.Account.Balance.Counter,
		Before:    c.Account.Balance.Commitment,
		After:     step.Commitment,
		Deposit:   record.Issued.Deposit.Commitment,
	}
	if statement.Verify(step.Proof) != nil {
		return contract.Refuse(contract.BadInput, "The proof does not show that the deposit was added correctly.")
	}
	c.Account.PendingDeposits = slices.Delete(c.Account.PendingDeposits, at, at+1)
	advanceBalance(c, step.Commitment)
	return nil
}

func advanceBalance(c *core.Call, commitment []byte) {
	c.Account.Balance = &pb.Balance{Counter: c.Account.Balance.Counter + 1, Commitment: commitment}
}

// storeBalance keeps the memo in the same write as its commitment, so a lost device strands no money.
func storeBalance(c *core.Call, memo []byte) error {
	c.Account.Balance.Memo = memo
	if err := core.CheckOpaque("memo", memo, maxMemoSize); err != nil {
		return err
	}
	return c.StoreAccount(c.Account)
}

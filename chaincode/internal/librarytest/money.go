package librarytest

import (
	"crypto/mlkem"
	"fmt"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

// Payer is a reader with one deposit, who knows the openings that her client would.
type Payer struct {
	*Person
	Balance   cores.Opening
	DepositID []byte
	Deposit   cores.Opening
}

func (w *World) DepositFor(account string, opening cores.Opening) *pb.IssueDepositRequest {
	deposit := &pb.PendingDeposit{Id: Random(DepositIDSize), Commitment: opening.Commit(), Opening: AnyParcel()}
	return &pb.IssueDepositRequest{
		Account: account, Deposit: deposit, TreasuryRecord: Random(64), KeyEpoch: w.treasuryEpoch(),
		Signature: w.Founder.Sign(DepositStatement(TestLibrary, account, deposit)),
	}
}

func (w *World) Payer(amount uint32) *Payer {
	p := &Payer{Person: w.Reader(), Deposit: cores.DepositOpening(Random(32), amount)}
	p.Balance = p.Opening(0, 0)
	request := w.DepositFor(p.Account, p.Deposit)
	Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", request)
	p.DepositID = request.Deposit.Id
	return p
}

func (p *Payer) Opening(counter uint64, amount uint32) cores.Opening {
	return cores.BalanceOpening(p.KeyID, TestLibrary, p.Account, counter, amount)
}

// TopUpRequest proves that her balance gains `deposit`, under her deposit's id.
func (p *Payer) TopUpRequest(deposit cores.Opening) (*pb.TopUpRequest, cores.Opening) {
	counter := p.Status().Balance.Counter
	after := p.Opening(counter+1, p.Balance.Amount+deposit.Amount)
	statement := cores.TopUpStatement{
		Channel: TestLibrary, Account: p.Account, DepositID: p.DepositID, Counter: counter,
		Before: p.Balance.Commit(), After: after.Commit(), Deposit: deposit.Commit(),
	}
	step := &pb.TopUpStep{DepositId: p.DepositID, Commitment: after.Commit(), Proof: Must(statement.Prove(p.Balance, after, deposit))}
	return &pb.TopUpRequest{Counter: counter, Steps: []*pb.TopUpStep{step}, Memo: Random(33)}, after
}

func (p *Payer) ToppedUp() *Payer {
	if len(p.Status().Deposits) > 0 {
		request, after := p.TopUpRequest(p.Deposit)
		Do[pb.TopUpResponse](p.Person, "topUp", request)
		p.Balance = after
	}
	return p
}

func (p *Payer) PayRequest(months, price uint32) (*pb.PayRequest, cores.Opening) {
	return p.ItemRequest(fmt.Sprint("months/", months), price)
}

func (p *Payer) ItemRequest(item string, price uint32) (*pb.PayRequest, cores.Opening) {
	status := p.Status()
	counter := status.Balance.Counter
	after := p.Opening(counter+1, p.Balance.Amount-price)
	statement := cores.PayStatement{
		Channel: TestLibrary, Account: p.Account, Item: item, Counter: counter, Price: price,
		Before: p.Balance.Commit(), After: after.Commit(),
	}
	return &pb.PayRequest{
		Counter: counter, Item: item, FirstMonth: status.NextMonth, ExpectedPrice: price,
		Commitment: after.Commit(), Proof: Must(statement.Prove(p.Balance, after)), Memo: Random(33),
	}, after
}

func (p *Payer) Subscribed(months uint32) *Person {
	request, after := p.ToppedUp().PayRequest(months, months*TestPrice)
	Do[pb.PayResponse](p.Person, "pay", request)
	p.Balance = after
	return p.Person
}

func DepositStatement(libraryID, account string, deposit *pb.PendingDeposit) []byte {
	return contract.Fields("rainforest-deposit-v1", []byte(libraryID), []byte(account), deposit.Id, deposit.Commitment)
}

// Covered is a deposit with its proof that an allowance covers it.
func (w *World) Covered(account string, before cores.Opening, amount uint32) (*pb.IssueDepositRequest, cores.Opening) {
	deposit := cores.DepositOpening(Random(32), amount)
	request := w.DepositFor(account, deposit)
	spend, after := w.Founder.Spending(before, Spent{request, deposit})
	request.Allowance = spend
	return request, after
}

// Spent is one step of an allowance.
type Spent struct {
	For    *pb.IssueDepositRequest
	Amount cores.Opening
}

// Spending proves that her allowance covers the steps, and returns what is then left.
func (p *Person) Spending(left cores.Opening, steps ...Spent) (*pb.AllowanceSpend, cores.Opening) {
	allowance := p.Status().Allowance
	spend := &pb.AllowanceSpend{Month: allowance.Month, Limit: allowance.Limit, Counter: allowance.Left.Counter, Memo: Random(65)}
	for i, step := range steps {
		after := cores.DepositOpening(Random(32), left.Amount-step.Amount.Amount)
		statement := cores.AllowStatement{
			Channel: TestLibrary, Account: p.Account, DepositID: step.For.Deposit.Id, Counter: spend.Counter + uint64(i),
			Before: left.Commit(), After: after.Commit(), Deposit: step.Amount.Commit(),
		}
		spend.Steps = append(spend.Steps, &pb.AllowanceStep{Commitment: after.Commit(), Proof: Must(statement.Prove(left, after, step.Amount))})
		left = after
	}
	return spend, left
}

// Rest is what is left of each payment that [Person.Buying] makes out.
var Rest = cores.DepositOpening(Random(32), 7)

// Buying is her record of a payment that buys months at their plain price, or none.
func (p *Person) Buying(account string, months uint32) *pb.IssueDepositRequest {
	request := p.DepositFor(account, Rest)
	request.Signature = p.Sign(DepositStatement(TestLibrary, account, request.Deposit))
	if months > 0 {
		request.Purchase = &pb.Purchase{Months: months, Price: months * TestPrice}
	}
	return request
}

// Records returns the deposit's id.
func (p *Person) Records(request *pb.IssueDepositRequest) []byte {
	p.Helper()
	Do[pb.IssueDepositResponse](p, "issueDeposit", request)
	return request.Deposit.Id
}

func (w *World) Void(id []byte) {
	w.Helper()
	Do[pb.VoidDepositResponse](w.Founder, "voidDeposit", &pb.VoidDepositRequest{Id: id})
}

func anyInbox() []byte { return Must(mlkem.GenerateKey768()).EncapsulationKey().Bytes() }

func KeysOf(epochs ...uint32) *pb.Parcel {
	parcel := AnyParcel()
	parcel.Epochs, parcel.Ciphertext = epochs, Random(len(epochs)*core.KeySize+16)
	return parcel
}

func (w *World) treasuryEpoch() uint32 { return Decode[pb.TreasuryRecord](w.State["treasury"]).Epoch }

func (p *Person) Treasury() *pb.GetTreasuryResponse {
	p.Helper()
	return Do[pb.GetTreasuryResponse](p, "getTreasury", &pb.GetTreasuryRequest{})
}

func (p *Person) KeyChange() *pb.ShareTreasuryKeysRequest {
	treasury := p.Treasury()
	request := &pb.ShareTreasuryKeysRequest{Revision: treasury.Revision, Change: true, Inbox: anyInbox(), Parcels: map[string]*pb.Parcel{}}
	for _, keeper := range treasury.Keepers {
		request.Parcels[keeper.Account] = KeysOf(treasury.Epoch + 1)
	}
	return request
}

func (p *Person) ChangeTreasuryKey() {
	Do[pb.ShareTreasuryKeysResponse](p, "shareTreasuryKeys", p.KeyChange())
}

func (w *World) Referenced(account string, tags ...[]byte) *pb.IssueDepositRequest {
	request := w.DepositFor(account, cores.DepositOpening(Random(32), 1))
	request.ReferenceTags = tags
	return request
}

func (w *World) GiftFor(code *Person, opening cores.Opening) *pb.IssueGiftsRequest {
	gift := &pb.Gift{Id: code.KeyID[:DepositIDSize], Commitment: opening.Commit(), Amount: Random(32), TreasuryRecord: Random(64)}
	gift.Signature = w.Founder.Sign(contract.Fields("rainforest-gift-v1", []byte(TestLibrary), gift.Id, gift.Commitment))
	return &pb.IssueGiftsRequest{Gifts: []*pb.Gift{gift}, KeyEpoch: w.treasuryEpoch()}
}

// GiftCode returns the key of a code that has been issued.
func (w *World) GiftCode(opening cores.Opening) *Person {
	code := w.Stranger()
	Do[pb.IssueGiftsResponse](w.Founder, "issueGifts", w.GiftFor(code, opening))
	return code
}

func (p *Person) Redemption() *pb.RedeemGiftRequest {
	return &pb.RedeemGiftRequest{Account: p.Account, Opening: AnyParcel()}
}

func (w *World) Listed(gifts bool) []*pb.ListedDeposit {
	return Do[pb.ListDepositsResponse](w.Founder, "listDeposits", &pb.ListDepositsRequest{Gifts: gifts}).Deposits
}

func (w *World) OfferRefund(account string, amount uint32) {
	Do[pb.OfferRefundResponse](w.Founder, "offerRefund", &pb.OfferRefundRequest{Account: account, Amount: amount})
}

package money_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/cores"
)

func paidThrough(p *Person) uint32 { return p.Status().Member.PaidThrough }

func TestAPurchaseSubscribesHerOnceAndLeavesHerBalanceAlone(t *testing.T) {
	w := NewWorld(t)
	p := w.Reader()
	request := w.Founder.Buying(p.Account, 3)
	id := w.Founder.Records(request)
	p.Access()
	again := Do[pb.IssueDepositResponse](w.Founder, "issueDeposit", request)
	Equal(t, "the repeat", fmt.Sprint(again.Repeated, again.Purchase.Months), "true 3")

	status := p.Status()
	receipt := status.Member.Receipts[0]
	Equal(t, "months, receipts, proofs and deposits", fmt.Sprint(status.Member.PaidThrough, len(status.Member.Receipts), status.Balance.Counter, len(status.Deposits)), "3 1 0 1")
	Equal(t, "receipt", fmt.Sprint(receipt.Kind, receipt.Amount, receipt.Months, bytes.Equal(receipt.DepositId, id)), "RECEIPT_KIND_PAYMENT 2997 3 true")
	Equal(t, "as the treasurer sees it", w.Listed(false)[0].Purchase.Price, 2997)
	Equal(t, "as she does", Do[pb.GetDepositsResponse](p, "getDeposits", &pb.GetDepositsRequest{}).Deposits[0].Purchase.Months, 3)
}

func TestAPurchaseIsAtTheLedgersPrice(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	for _, months := range []uint32{0, 25} {
		request := Changed(w.Founder.Buying(p.Account, 1), func(r *pb.IssueDepositRequest) { r.Purchase.Months = months })
		w.Founder.Refused("issueDeposit", request, contract.BadInput, "1 to 24 months")
	}
	w.Save(w.Amending(func(s *Settings) { s.Plans = []*pb.Plan{{Months: 12, Price: 9000}} }))
	year := w.Founder.Buying(p.Account, 12)
	w.Founder.Refused("issueDeposit", year, contract.PriceChanged, "price")
	year.Purchase.Price = 9000
	w.Founder.Records(year)

	w.Save(w.Amending(func(s *Settings) { s.PaymentsToBalance = true }))
	steward.Refused("issueDeposit", steward.Buying(p.Account, 1), contract.PriceChanged, "go to the balance")
	steward.Records(steward.Buying(p.Account, 0))
	w.Founder.Records(w.Founder.Buying(p.Account, 1))

	w.Suspend(p)
	w.Founder.Refused("issueDeposit", w.Founder.Buying(p.Account, 1), contract.Suspended, p.Account)
	w.Founder.Records(w.Founder.Buying(p.Account, 0))
	Equal(t, "paid through", paidThrough(p), 13)
}

func TestVoidingTakesBackTheMonthsThatHaveNotPassed(t *testing.T) {
	w := NewWorld(t)
	p := w.Reader()
	id := w.Founder.Records(w.Founder.Buying(p.Account, 3))
	w.NextMonth()
	w.Void(id)
	w.Void(id)
	p.Refused("getAccess", &pb.GetAccessRequest{}, contract.NotSubscribed, "has ended")
	Equal(t, "paid through", paidThrough(p), 1)
	Equal(t, "her receipt is marked", p.Status().Member.Receipts[0].Voided, true)
	Equal(t, "voided at", w.Listed(false)[0].VoidedAt, w.Now.Unix())

	// She has had this month's seed all the same.
	ticket := w.Founder.Access().Ticket
	w.Suspend(p)
	Equal(t, "the ticket stays", bytes.Equal(w.Founder.Access().Ticket, ticket), false)
}

func TestVoidingLeavesMonthsThatWereMovedAndAClosedAccountAlone(t *testing.T) {
	w := NewWorld(t)
	p, heir := w.Reader(), w.Reader()
	moved := w.Founder.Records(w.Founder.Buying(p.Account, 3))
	Do[pb.MoveMonthsResponse](w.Founder, "moveMonths", &pb.MoveMonthsRequest{From: p.Account, To: heir.Account})
	kept := w.Founder.Records(w.Founder.Buying(p.Account, 6))
	w.Void(moved)
	Equal(t, "their months", fmt.Sprint(paidThrough(p), paidThrough(heir)), "6 3")

	Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
	w.Void(kept)
	Equal(t, "after closing", Must(w.Direct().LoadAccount(p.Account)).Member.PaidThrough, 1)
}

// The model is a queue of the months to come, each with the deposit that bought it.
func TestAnyOrderOfPurchasesGrantsAndVoidsMatchesAQueueOfMonths(t *testing.T) {
	for seed := range uint64(20) {
		w, random := NewWorld(t), rand.New(rand.NewPCG(seed, 0))
		p, month, isLate := w.Reader(), 1, false
		var queue, deposits []string
		add := func(source string, months int) {
			if len(queue) == 0 && isLate {
				queue = []string{"free"}
			}
			queue = append(queue, slices.Repeat([]string{source}, months)...)
		}
		for step := range 60 {
			switch months, choice := 1+random.IntN(3), random.IntN(11); {
			case choice < 3:
				deposits = append(deposits, string(w.Founder.Records(w.Founder.Buying(p.Account, uint32(months)))))
				add(deposits[len(deposits)-1], months)
			case choice < 4:
				Do[pb.GrantMonthsResponse](w.Founder, "grantMonths", &pb.GrantMonthsRequest{Account: p.Account, Months: 1})
				add("grant", 1)
			case choice < 7 && len(deposits) > 0:
				voided := deposits[max(len(deposits)-months, 0)]
				w.Void([]byte(voided))
				if queue = slices.DeleteFunc(queue, func(source string) bool { return source == voided }); slices.Equal(queue, []string{"free"}) {
					queue = nil
				}
			case !isLate:
				w.Now, isLate = w.Now.Add(25*Day), true
			default:
				w.NextMonth()
				queue, month, isLate = queue[min(1, len(queue)):], month+1, false
			}
			Equal(t, fmt.Sprintf("months left at step %d of seed %d", step, seed), max(int(paidThrough(p))-month+1, 0), len(queue))
		}
	}
}

func TestAnAllowanceCountsThePriceAndTheStewardHasItsOwn(t *testing.T) {
	w := NewWorld(t)
	account, steward, price := w.Reader().Account, w.Steward(), cores.PublicOpening(TestPrice)
	w.Seat(&pb.Policy{Roles: true, Money: true, Allowance: 5, StewardAllowance: 1500})
	full, request := cores.PublicOpening(1500), steward.Buying(account, 1)
	steward.Refused("issueDeposit", request, contract.NeedsApproval, "allowance")
	request.Allowance, _ = steward.Spending(full, Spent{For: request, Amount: Rest})
	steward.Refused("issueDeposit", request, contract.BadInput, "needs its proof")
	request.Allowance, _ = steward.Spending(full, Spent{For: request, Amount: Rest}, Spent{For: request, Amount: cores.PublicOpening(1)})
	steward.Refused("issueDeposit", request, contract.BadInput, "does not show")

	spend, left := steward.Spending(full, Spent{For: request, Amount: Rest}, Spent{For: request, Amount: price})
	request.Allowance = spend
	steward.Records(request)
	Equal(t, "what is left", bytes.Equal(steward.Status().Allowance.Left.Commitment, left.Commit()), true)
	treasurers := w.Founder.Status().Allowance
	Equal(t, "the treasurer's", fmt.Sprint(treasurers.Limit, treasurers.Left.Counter), "5 0")
}

func batchOf(deposits ...*pb.IssueDepositRequest) *pb.IssueDepositsRequest {
	return &pb.IssueDepositsRequest{Deposits: deposits}
}

func TestABatchIsRecordedWholeOrNotAtAllAndEachReferenceOnce(t *testing.T) {
	w := NewWorld(t)
	p, tag := w.Reader(), Random(16)
	one := func() *pb.IssueDepositRequest { return w.Founder.Buying(p.Account, 1) }
	w.Founder.Refused("issueDeposits", batchOf(), contract.BadInput, "no deposit")
	w.Founder.Refused("issueDeposits", batchOf(slices.Repeat(batchOf(one()).Deposits, int(limits.Max_DEPOSITS_PER_REQUEST)+1)...), contract.TooLarge, "at most 100")
	w.Founder.Refused("issueDeposits", batchOf(one(), w.Founder.Buying("1234-5670", 1)), contract.BadInput, "1234-5670")
	Equal(t, "after the refusals", paidThrough(p), 0)

	batch := batchOf(one(), w.Referenced(p.Account, tag), one(), w.Referenced(p.Account, tag))
	for _, want := range []string{"[false false false true]", "[true true true true]"} {
		var repeated []bool
		for _, deposit := range Do[pb.IssueDepositsResponse](w.Founder, "issueDeposits", batch).Deposits {
			repeated = append(repeated, deposit.Repeated)
		}
		Equal(t, "repeated", fmt.Sprint(repeated), want)
		Equal(t, "months, deposits and log", fmt.Sprint(paidThrough(p), len(p.Status().Deposits), w.NewestLogEntry().Count), "2 3 3")
	}
}

func TestABatchSpendsOneAllowanceInItsOrder(t *testing.T) {
	w := NewWorld(t)
	account := w.Reader().Account
	w.Seat(&pb.Policy{Roles: true, Money: true, Allowance: 2000})
	first, second := w.Founder.Buying(account, 1), w.Founder.Buying(account, 0)
	batch := batchOf(first, second)
	w.Founder.Refused("issueDeposits", batch, contract.NeedsApproval, "allowance")
	batch.Allowance, _ = w.Founder.Spending(cores.PublicOpening(2000), Spent{For: first, Amount: Rest}, Spent{For: first, Amount: cores.PublicOpening(TestPrice)}, Spent{For: second, Amount: Rest})
	Do[pb.IssueDepositsResponse](w.Founder, "issueDeposits", batch)
	w.Founder.Refused("issueDeposits", batch, contract.Conflict, "was recorded while")
	Equal(t, "steps taken", w.Founder.Status().Allowance.Left.Counter, 3)
}

// Every request reads the library's record, so a write to it would make all that are under way conflict.
func TestAPurchaseRewritesOnlyItsAccountAndTheLists(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	before := maps.Clone(w.State)
	steward.Records(steward.Buying(p.Account, 1))
	for key, value := range before {
		if !strings.HasPrefix(key, "list/") {
			Equal(t, key+" is rewritten", !bytes.Equal(w.State[key], value), key == "account/"+p.Account)
		}
	}
}

package library

import (
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/members"
)

// ration bounds writes that cost their author nothing. Each adds a block for good, even if it changes no record.
type ration struct {
	size int64
	// refill is how long one write takes to come back.
	refill time.Duration
	rule   string
}

var (
	accountRation = ration{20, 24 * time.Hour,
		"An account may make 20 changes that move no money, such as a change of keys or of algorithm, and then one a day."}
	// Accounts cost nothing either, so those that never had money or months share a second ration.
	newcomersRation = ration{200, time.Hour,
		"Accounts that never had money or months may make 200 changes between them, and then one an hour."}
)

const newcomersRationKey = "free-writes"

// assuredReservations may come before a newcomer's first money, which other accounts must not be able to hold up.
const assuredReservations = 2

func accountRationKey(number string) string { return "free-writes/" + number }

// holdings changes only by writes that cannot be repeated for nothing.
type holdings struct {
	payments        uint32
	unspentDeposits int
	closed          bool
}

func holdingsOf(account *pb.AccountRecord) holdings {
	h := holdings{unspentDeposits: len(account.PendingDeposits), closed: account.Member.Closed}
	for _, receipt := range account.Member.Receipts {
		if receipt.Amount > 0 {
			h.payments++
		}
	}
	return h
}

// runRationed runs a write, and counts it unless it is known to be bounded otherwise. So a new action is counted too.
// Staff, the steward and API keys are trusted, and a stranger can only register, which the API counts.
func runRationed(c *core.Call, action action, request contract.Request) ([]byte, error) {
	if c.Account == nil || c.BySteward() || core.IsStaff(c.Account.Member) {
		return run(c, action, request)
	}
	// She must leave a retired algorithm, and there is no way back to it.
	if request.Function == "changeAlgorithm" && members.IsRetired(c, c.Caller()[0]) {
		return run(c, action, request)
	}
	before := holdingsOf(c.Account)
	result, err := run(c, action, request)
	if err != nil || holdingsOf(c.Account) != before {
		return result, err
	}
	member := c.Account.Member
	taken, err := draw(c, accountRation, accountRationKey(member.Account), before.payments)
	if err != nil {
		return nil, err
	}
	isNewcomer := member.PaidThrough == 0 && c.Account.Balance.Counter == 0 && before.unspentDeposits == 0
	if isNewcomer && (request.Function != "reserveId" || taken >= assuredReservations) {
		_, err = draw(c, newcomersRation, newcomersRationKey, 0)
	}
	return result, err
}

// draw takes one write from a ration, and returns how many were missing from it before.
func draw(c *core.Call, r ration, key string, payments uint32) (int64, error) {
	record, err := core.LoadOrEmpty[pb.FreeWritesRecord](c, key)
	if err != nil {
		return 0, err
	}
	now, refill := c.Now().Unix(), int64(r.refill.Seconds())
	owed := max(record.RestoredAt-now, 0)
	// More than a whole ration is owed only after a clock that ran ahead.
	if record.Payments != payments || owed > (r.size+1)*refill {
		owed = 0
	}
	if wait := owed - (r.size-1)*refill; wait > 0 {
		return 0, contract.Refuse(contract.RateLimited, "%s Try again after %s.", r.rule, time.Unix(now+wait, 0).UTC().Format(time.RFC3339))
	}
	return (owed + refill - 1) / refill, c.Store(key, &pb.FreeWritesRecord{RestoredAt: now + owed + refill, Payments: payments})
}

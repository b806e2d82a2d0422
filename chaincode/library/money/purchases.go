package money

import (
	"bytes"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

// purchaseMonths gives the months that a payment buys as it is recorded. Their price never enters the balance, so
// this needs neither a proof nor the member. The caller stores the account.
func purchaseMonths(c *core.Call, account *pb.AccountRecord, depositID []byte, purchase *pb.Purchase) error {
	facts, member := c.Library.Facts, account.Member
	switch {
	case purchase.Months < 1 || purchase.Months > settings.MaxMonths:
		return errMonthsOutOfRange
	case member.Suspended:
		return contract.Refuse(contract.Suspended, "Account %s is suspended, so its money can only go to its balance.", member.Account)
	case facts.PaymentsToBalance && c.BySteward():
		return contract.Refuse(contract.PriceChanged, "This library's payments go to the balance, and buy no months.")
	case purchase.Price != settings.PriceOf(facts, purchase.Months):
		return contract.Refuse(contract.PriceChanged, "The price has just changed. Nothing was recorded.")
	}
	first := calendar.NextMonth(c, member)
	if member.PaidThrough < facts.Month && first > facts.Month {
		account.FreeMonth = facts.Month
	}
	member.PaidThrough = first + purchase.Months - 1
	account.Bought = slices.DeleteFunc(account.Bought, func(bought *pb.BoughtMonths) bool { return bought.Last < facts.Month })
	account.Bought = append(account.Bought, &pb.BoughtMonths{DepositId: depositID, First: first, Last: member.PaidThrough})
	addReceipt(c, member, &pb.Receipt{Kind: pb.ReceiptKind_RECEIPT_KIND_PAYMENT, Amount: purchase.Price, Months: purchase.Months, DepositId: depositID})
	return nil
}

// undoPurchase takes back those of a deposit's months that have not passed, and later ones close the gap. The caller
// stores the account.
func undoPurchase(c *core.Call, account *pb.AccountRecord, depositID []byte) {
	member, month := account.Member, c.Library.Facts.Month
	for _, receipt := range member.Receipts {
		receipt.Voided = receipt.Voided || bytes.Equal(receipt.DepositId, depositID)
	}
	at := slices.IndexFunc(account.Bought, func(bought *pb.BoughtMonths) bool { return bytes.Equal(bought.DepositId, depositID) })
	if at < 0 || account.Bought[at].Last < month || member.Closed {
		return
	}
	left := account.Bought[at].Last + 1 - max(account.Bought[at].First, month)
	account.Bought = slices.Delete(account.Bought, at, at+1)
	for _, later := range account.Bought[at:] {
		later.First, later.Last = later.First-left, later.Last-left
	}
	member.PaidThrough -= left
	if member.PaidThrough == month && account.FreeMonth == month {
		member.PaidThrough--
	}
}

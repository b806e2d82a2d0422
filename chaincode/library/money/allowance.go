package money

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

// Allowance is the caller's, or nil if nothing caps her. It goes by the calendar, since one librarian can end the
// library's month as often as she likes.
func Allowance(c *core.Call) (*pb.Allowance, error) {
	if !c.Policy().GetMoney() || !c.BySteward() && !core.HasRole(c.Account.Member, pb.Role_ROLE_TREASURER) {
		return nil, nil
	}
	month, limit := c.Now().UTC().Format("2006-01"), c.Policy().Allowance
	if c.BySteward() {
		limit = c.Policy().StewardAllowance
	}
	stored, err := core.Load[pb.Allowance](c, allowanceKey(c.Account.Member.Account))
	// A clock that is set back does not bring an earlier month back.
	if err != nil || stored != nil && stored.Month >= month && stored.Limit == limit {
		return stored, err
	}
	return &pb.Allowance{Month: month, Limit: limit, Left: &pb.Balance{Commitment: cores.PublicOpening(limit).Commit()}}, nil
}

// spendAllowance takes deposits out of the caller's allowance, without learning any amount.
func spendAllowance(c *core.Call, spend *pb.AllowanceSpend, deposits ...*pb.PendingDeposit) error {
	allowance, err := Allowance(c)
	switch {
	case err != nil || allowance == nil || c.Approved:
		return err
	case spend == nil:
		return c.NeedsApproval(true, "An amount past your monthly allowance")
	case spend.Month != allowance.Month || spend.Limit != allowance.Limit || spend.Counter != allowance.Left.Counter:
		return contract.Refuse(contract.Conflict, "The allowance changed while the proof was being made.")
	case len(spend.Steps) != len(deposits):
		return contract.Refuse(contract.BadInput, "Each deposit, purchase or gift code needs its proof that the allowance covers it.")
	}
	left := allowance.Left
	for i, step := range spend.Steps {
		statement := cores.AllowStatement{
			Channel: c.LibraryID(), Account: c.Account.Member.Account, DepositID: deposits[i].Id,
			Counter: left.Counter, Before: left.Commitment, After: step.Commitment, Deposit: deposits[i].Commitment,
		}
		if statement.Verify(step.Proof) != nil {
			return contract.Refuse(contract.BadInput, "The proof does not show that the allowance covers the amount.")
		}
		left.Counter, left.Commitment = left.Counter+1, step.Commitment
	}
	left.Memo = spend.Memo
	if err := core.CheckOpaque("memo", spend.Memo, maxMemoSize); err != nil {
		return err
	}
	return c.Store(allowanceKey(c.Account.Member.Account), allowance)
}

// issuedBy lists what a deposit takes from an allowance. A purchase's price is public, so its commitment has no secret.
func issuedBy(request *pb.IssueDepositRequest) []*pb.PendingDeposit {
	if request.Purchase == nil {
		return []*pb.PendingDeposit{request.Deposit}
	}
	price := &pb.PendingDeposit{Id: request.Deposit.Id, Commitment: cores.PublicOpening(request.Purchase.Price).Commit()}
	return []*pb.PendingDeposit{request.Deposit, price}
}

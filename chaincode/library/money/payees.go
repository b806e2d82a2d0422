package money

import (
	"cmp"
	"errors"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(findPayees) }

func findPayees(c *core.Call, request *pb.FindPayeesRequest) (*pb.FindPayeesResponse, error) {
	if err := cmp.Or(
		core.CheckCount("accounts in one request", len(request.Accounts), int(limits.Max_LOOKUPS_PER_REQUEST)),
		core.CheckCount("deposit ids in one request", len(request.DepositIds), int(limits.Max_LOOKUPS_PER_REQUEST)),
	); err != nil {
		return nil, err
	}
	treasury, err := loadTreasury(c)
	if err != nil {
		return nil, err
	}
	response := &pb.FindPayeesResponse{Facts: c.Library.Facts, KeyEpoch: treasury.Epoch}
	if !treasury.Exposed {
		response.TreasuryInbox = treasury.Inbox
	}
	for _, id := range request.DepositIds {
		if err := core.CheckSize("deposit id", id, depositIDSize); err != nil {
			return nil, err
		}
		record, err := c.Get(depositKey(id))
		if record == nil && err == nil {
			record, err = c.Get(uncreditedKey(id))
		}
		if err != nil {
			return nil, err
		}
		response.Recorded = append(response.Recorded, record != nil)
	}
	if response.Payees, err = payeesOf(c, request.Accounts); err != nil {
		return nil, err
	}
	if response.Approvers, err = payeesOf(c, c.Library.Committee.GetAccounts()); err != nil {
		return nil, err
	}
	response.Allowance, err = Allowance(c)
	return response, err
}

func payeesOf(c *core.Call, numbers []string) (payees []*pb.Payee, err error) {
	for _, number := range numbers {
		account, err := accountIfAny(c, number)
		if err != nil {
			return nil, err
		}
		payee := &pb.Payee{}
		if member := account.GetMember(); member != nil {
			payee = &pb.Payee{
				Account: member.Account, EncapsulationKey: member.EncapsulationKey, Suspended: member.Suspended, Closed: member.Closed,
				PaidThrough: member.PaidThrough, NextMonth: calendar.NextMonth(c, member),
			}
		}
		payees = append(payees, payee)
	}
	return payees, nil
}

// accountIfAny is for a number that a payer wrote, which may be anything.
func accountIfAny(c *core.Call, typed string) (*pb.AccountRecord, error) {
	account, err := c.FindEvenIfClosed(typed)
	if refusal, refused := errors.AsType[*contract.Refusal](err); refused && (refusal.Code == contract.BadInput || refusal.Code == contract.NotFound) {
		return nil, nil
	}
	return account, err
}

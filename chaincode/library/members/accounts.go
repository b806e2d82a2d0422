package members

import (
	"cmp"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
	"rainforest/cores"
)

func init() { core.Handle(register, closeAccount, findMember, getStatus) }

func register(c *core.Call, request *pb.RegisterRequest) (*pb.RegisterResponse, error) {
	if c.Library == nil {
		return nil, core.ErrNotFounded
	}
	if c.APIKey != nil {
		return nil, contract.Refuse(contract.Forbidden, "An API key cannot have an account.")
	}
	// A key has one account, so registering it again only names that one.
	if c.Account == nil {
		if err := admit(c, request); err != nil {
			return nil, err
		}
	}
	return &pb.RegisterResponse{Account: c.Account.Member.Account}, c.CheckStanding()
}

func admit(c *core.Call, request *pb.RegisterRequest) error {
	invitation, err := invitationToJoin(c, request.Invitation)
	if err != nil {
		return err
	}
	if err := openAccount(c, request); err != nil || invitation == nil {
		return err
	}
	return invitation.use(c)
}

// openAccount makes the caller a reader with nothing in her balance.
func openAccount(c *core.Call, request *pb.RegisterRequest) error {
	if err := cmp.Or(core.CheckName("name", request.GetName()), checkEncapsulationKey(request.GetEncapsulationKey())); err != nil {
		return err
	}
	number, err := c.FreeAccountNumber()
	if err != nil {
		return err
	}
	keyID, box, err := c.SealName(request.Name)
	if err != nil {
		return err
	}
	c.Account = &pb.AccountRecord{
		Member: &pb.Member{
			Account:          number,
			Roles:            []pb.Role{pb.Role_ROLE_READER},
			EncapsulationKey: request.EncapsulationKey,
			JoinedAt:         c.Now().Unix(),
		},
		SealedName: &pb.SealedName{KeyId: keyID, Box: box},
		Balance:    &pb.Balance{Commitment: make([]byte, cores.CommitmentSize)},
	}
	if err := adoptKey(c, c.Caller()[0], request.Locator); err != nil {
		return err
	}
	return enrol(c, number)
}

// closeAccount keeps the number, the receipts and the spent deposits' ids, which the library's books need.
func closeAccount(c *core.Call, _ *pb.CloseAccountRequest) (*pb.CloseAccountResponse, error) {
	member := c.Account.Member
	if c.IsSeated(c.Account) && core.HasRole(member, pb.Role_ROLE_LIBRARIAN) {
		return nil, contract.Refuse(contract.Forbidden, "You sit on the committee. It must replace you before you close your account.")
	}
	if core.IsStaff(member) {
		if err := changeRoles(c, c.Account, &pb.SetRolesRequest{}); err != nil {
			return nil, err
		}
	}
	if err := eraseName(c, c.Account.SealedName); err != nil {
		return nil, err
	}
	if err := renumber(c, member, ""); err != nil {
		return nil, err
	}
	member.Name, c.Account.SealedName = "", nil
	member.Closed, member.EncapsulationKey, member.Refund = true, nil, nil
	member.PaidThrough = min(member.PaidThrough, c.Library.Facts.Month)
	c.Account.FormerKeys = nil
	return &pb.CloseAccountResponse{}, c.StoreAccount(c.Account)
}

func findMember(c *core.Call, request *pb.FindMemberRequest) (*pb.FindMemberResponse, error) {
	lookUp := c.FindAccount
	if request.EvenIfClosed {
		lookUp = c.FindEvenIfClosed
	}
	account, err := lookUp(request.Account)
	if err != nil {
		return nil, err
	}
	member, err := c.Named(account)
	return &pb.FindMemberResponse{Member: member}, err
}

func getStatus(c *core.Call, _ *pb.GetStatusRequest) (*pb.GetStatusResponse, error) {
	deposits, err := money.PendingDeposits(c)
	if err != nil {
		return nil, err
	}
	member, err := c.Named(c.Account)
	if err != nil {
		return nil, err
	}
	allowance, err := money.Allowance(c)
	return &pb.GetStatusResponse{
		Member:            member,
		Facts:             c.Library.Facts,
		Balance:           c.Account.Balance,
		Deposits:          deposits,
		NextMonth:         calendar.NextMonth(c, c.Account.Member),
		FormerKeys:        c.Account.FormerKeys,
		Allowance:         allowance,
		RetiredAlgorithms: c.Library.RetiredAlgorithms,
	}, err
}

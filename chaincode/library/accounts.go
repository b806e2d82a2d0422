package library

import (
	"cmp"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const maxNameLength = 100

func register(c *call, request *pb.RegisterRequest) (*pb.RegisterResponse, error) {
	if c.library == nil {
		return nil, errNotFounded
	}
	if c.apiKey != nil {
		return nil, contract.Refuse(contract.Forbidden, "An API key cannot have an account.")
	}
	// A key has one account, so registering it again only names that one.
	if c.account == nil {
		if err := cmp.Or(c.useInvitation(request.Invitation), c.openAccount(request)); err != nil {
			return nil, err
		}
	}
	return &pb.RegisterResponse{Account: c.account.Member.Account}, c.checkStanding()
}

// openAccount makes the caller a reader with nothing in her balance.
func (c *call) openAccount(request *pb.RegisterRequest) error {
	if err := cmp.Or(
		checkRequiredLine("name", request.GetName(), maxNameLength), checkEncapsulationKey(request.GetEncapsulationKey()),
	); err != nil {
		return err
	}
	number, err := c.freeAccountNumber()
	if err != nil {
		return err
	}
	keyID := c.Caller()[0].KeyID
	c.account = &pb.AccountRecord{
		Member: &pb.Member{
			Account:          number,
			Name:             request.Name,
			Roles:            []pb.Role{pb.Role_ROLE_READER},
			EncapsulationKey: request.EncapsulationKey,
			JoinedAt:         c.Now().Unix(),
		},
		KeyIds:  [][]byte{keyID},
		Balance: &pb.Balance{Commitment: make([]byte, cores.CommitmentSize)},
	}
	return cmp.Or(
		c.recordAlgorithm(c.Caller()[0], request.Locator),
		c.store(signerKey(keyID), &pb.KeyRecord{Account: number}), c.storeAccount(c.account), c.enrol(number),
	)
}

// closeAccount keeps the number, the receipts and the spent deposits' ids, which the library's books need.
func closeAccount(c *call, _ *pb.CloseAccountRequest) (*pb.CloseAccountResponse, error) {
	member := c.account.Member
	if c.isSeated(c.account) && hasRole(member, pb.Role_ROLE_LIBRARIAN) {
		return nil, contract.Refuse(contract.Forbidden, "You sit on the committee. It must replace you before you close your account.")
	}
	if isStaff(member) {
		if err := c.changeRoles(c.account, &pb.SetRolesRequest{}); err != nil {
			return nil, err
		}
	}
	member.Closed, member.Name, member.EncapsulationKey, member.Refund = true, "", nil, nil
	member.PaidThrough = min(member.PaidThrough, c.library.Facts.Month)
	c.account.FormerKeys = nil
	return &pb.CloseAccountResponse{}, c.storeAccount(c.account)
}

func (c *call) freeAccountNumber() (string, error) {
	for range 100 {
		number := randomAccountNumber()
		if taken, err := c.Get(accountKey(number)); taken == nil || err != nil {
			return number, err
		}
	}
	return "", contract.Refuse(contract.TooLarge, "The library has run out of account numbers.")
}

// findAccount takes a number as it is typed.
func (c *call) findAccount(typed string) (*pb.AccountRecord, error) {
	account, err := c.findEvenIfClosed(typed)
	if account.GetMember().GetClosed() {
		return nil, contract.Refuse(contract.NotFound, "Account %s is closed.", account.Member.Account)
	}
	return account, err
}

func (c *call) findEvenIfClosed(typed string) (*pb.AccountRecord, error) {
	number, err := parseAccountNumber(typed)
	if err != nil {
		return nil, err
	}
	account, err := load[pb.AccountRecord](c, accountKey(number))
	if account == nil && err == nil {
		return nil, contract.Refuse(contract.NotFound, "No account has the number %s.", number)
	}
	return account, err
}

func findMember(c *call, request *pb.FindMemberRequest) (*pb.FindMemberResponse, error) {
	find := c.findAccount
	if request.EvenIfClosed {
		find = c.findEvenIfClosed
	}
	account, err := find(request.Account)
	return &pb.FindMemberResponse{Member: account.GetMember()}, err
}

func getStatus(c *call, _ *pb.GetStatusRequest) (*pb.GetStatusResponse, error) {
	deposits, depositsErr := c.pendingDeposits()
	allowance, allowanceErr := c.allowance()
	return &pb.GetStatusResponse{
		Member:            c.account.Member,
		Facts:             c.library.Facts,
		Balance:           c.account.Balance,
		Deposits:          deposits,
		NextMonth:         c.nextMonth(c.account.Member),
		FormerKeys:        c.account.FormerKeys,
		Allowance:         allowance,
		RetiredAlgorithms: c.library.RetiredAlgorithms,
	}, cmp.Or(depositsErr, allowanceErr)
}

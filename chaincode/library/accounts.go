package library

import (
	"cmp"
	"crypto/mlkem"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/cores"
)

const maxNameLength = 100

func register(c *call, request *pb.RegisterRequest) (*pb.RegisterResponse, error) {
	if c.library == nil {
		return nil, errNotFounded
	}
	// A key has one account, so registering it again only names that one.
	if c.account == nil {
		if err := c.openAccount(request); err != nil {
			return nil, err
		}
	}
	return &pb.RegisterResponse{Account: c.account.Member.Account}, nil
}

// openAccount makes the caller a reader with nothing in her balance.
func (c *call) openAccount(request *pb.RegisterRequest) error {
	if err := checkRequiredLine("name", request.GetName(), maxNameLength); err != nil {
		return err
	}
	if _, err := mlkem.NewEncapsulationKey768(request.EncapsulationKey); err != nil {
		return contract.Refuse(contract.BadInput, "The encapsulation key is not an ML-KEM-768 key.")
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
		},
		KeyIds:  [][]byte{keyID},
		Balance: &pb.Balance{Commitment: make([]byte, cores.CommitmentSize)},
	}
	return cmp.Or(c.store(signerKey(keyID), &pb.KeyRecord{Account: number}), c.storeAccount(c.account))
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
	account, err := c.findAccount(request.Account)
	return &pb.FindMemberResponse{Member: account.GetMember()}, err
}

func getStatus(c *call, _ *pb.GetStatusRequest) (*pb.GetStatusResponse, error) {
	deposits, err := c.pendingDeposits()
	return &pb.GetStatusResponse{
		Member:      c.account.Member,
		Facts:       c.library.Facts,
		Balance:     c.account.Balance,
		Deposits:    deposits,
		NextMonth:   c.nextMonth(),
		TreasuryKey: c.account.TreasuryKey,
	}, err
}

package core

import (
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// FindAccount takes a number as it is typed.
func (c *Call) FindAccount(typed string) (*pb.AccountRecord, error) {
	account, err := c.FindEvenIfClosed(typed)
	if account.GetMember().GetClosed() {
		return nil, contract.Refuse(contract.NotFound, "Account %s is closed.", account.Member.Account)
	}
	return account, err
}

func (c *Call) FindEvenIfClosed(typed string) (*pb.AccountRecord, error) {
	number, err := ParseAccountNumber(typed)
	if err != nil {
		return nil, err
	}
	return Find[pb.AccountRecord](c, AccountKey(number), contract.Refuse(contract.NotFound, "No account has the number %s.", number))
}

func HasRole(member *pb.Member, role pb.Role) bool { return slices.Contains(member.Roles, role) }

func IsStaff(member *pb.Member) bool {
	return HasRole(member, pb.Role_ROLE_LIBRARIAN) || HasRole(member, pb.Role_ROLE_TREASURER)
}

func (c *Call) StoreAccount(account *pb.AccountRecord) error {
	return c.Store(AccountKey(account.Member.Account), account)
}

// LoadAccount is for a number that a record names. [Call.FindAccount] is for one that a person typed.
func (c *Call) LoadAccount(number string) (*pb.AccountRecord, error) {
	return LoadNamed[pb.AccountRecord](c, AccountKey(number))
}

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

// FindEvenIfClosed never finds a steward, so no action for a member can be aimed at one.
func (c *Call) FindEvenIfClosed(typed string) (*pb.AccountRecord, error) {
	number, err := ParseAccountNumber(typed)
	if err != nil {
		return nil, err
	}
	account, err := Load[pb.AccountRecord](c, AccountKey(number))
	if err == nil && (account == nil || IsSteward(account.Member)) {
		return nil, contract.Refuse(contract.NotFound, "No account has the number %s.", number)
	}
	return account, err
}

// NameOf is empty for no account, for a closed member, and for one whose name's key is lost. Only a read may ask.
func (c *Call) NameOf(account *pb.AccountRecord) (string, error) {
	if IsSteward(account.GetMember()) {
		return "The steward", nil
	}
	sealed := account.GetSealedName()
	if sealed == nil {
		return account.GetMember().GetName(), nil
	}
	return c.OpenName(sealed.KeyId, sealed.Box)
}

// Named returns the account's member as a reply shows her.
func (c *Call) Named(account *pb.AccountRecord) (_ *pb.Member, err error) {
	account.Member.Name, err = c.NameOf(account)
	return account.Member, err
}

func HasRole(member *pb.Member, role pb.Role) bool { return slices.Contains(member.GetRoles(), role) }

func IsSteward(member *pb.Member) bool { return HasRole(member, pb.Role_ROLE_STEWARD) }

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

package members

import (
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
)

func init() { core.Handle(SetRoles) }

func SetRoles(c *core.Call, request *pb.SetRolesRequest) (*pb.SetRolesResponse, error) {
	account, err := c.FindAccount(request.Account)
	if err != nil {
		return nil, err
	}
	fillKeptRoles(request, account.Member)
	// Only a treasurer has the treasury key to hand on.
	appoints := request.Treasurer && !core.HasRole(account.Member, pb.Role_ROLE_TREASURER)
	if appoints && !core.HasRole(c.Account.Member, pb.Role_ROLE_TREASURER) {
		return nil, contract.Refuse(contract.Forbidden, "Only a librarian who is a treasurer can appoint a treasurer.")
	}
	if account.Member.Suspended && (request.Librarian || request.Treasurer) {
		return nil, contract.Refuse(contract.Forbidden, "A suspended member cannot be staff. Lift the suspension first.")
	}
	// Whatever the policy, one librarian must not be able to unseat the others.
	if err := c.NeedsApproval(c.Policy().GetRoles() || c.IsSeated(account) && !request.Librarian, "A change of roles"); err != nil {
		return nil, err
	}
	if appoints {
		if err := money.AdmitTreasurer(c, account.Member.Account, request.TreasuryKey); err != nil {
			return nil, err
		}
	}
	if err := changeRoles(c, account, request); err != nil {
		return nil, err
	}
	return &pb.SetRolesResponse{}, checkCommitteeCanSign(c)
}

// TakeOverTreasury is the way out when no honest treasurer is left to hand the keys on. As a treasurer, she
// is given those that were held back for her.
func TakeOverTreasury(c *core.Call) error {
	staff, err := core.LoadNamed[pb.StaffRecord](c, core.StaffKey)
	if err != nil {
		return err
	}
	if err := changeRoles(c, c.Account, &pb.SetRolesRequest{Librarian: true, Treasurer: true}); err != nil {
		return err
	}
	for _, number := range staff.Treasurers {
		if number == c.Account.Member.Account {
			continue
		}
		former, err := c.LoadAccount(number)
		if err != nil {
			return err
		}
		if err := changeRoles(c, former, &pb.SetRolesRequest{Librarian: core.HasRole(former.Member, pb.Role_ROLE_LIBRARIAN)}); err != nil {
			return err
		}
	}
	return nil
}

func changeRoles(c *core.Call, account *pb.AccountRecord, request *pb.SetRolesRequest) error {
	var names []string
	if request.Librarian {
		names = append(names, "librarian")
	}
	if request.Treasurer {
		names = append(names, "treasurer")
	}
	entry := &pb.LogEntry{Event: "rolesSet", Account: account.Member.Account, Text: strings.Join(names, ", ")}
	if err := assignRoles(c, account, request); err != nil {
		return err
	}
	return c.Record(entry)
}

func assignRoles(c *core.Call, account *pb.AccountRecord, request *pb.SetRolesRequest) error {
	staff, err := core.LoadOrEmpty[pb.StaffRecord](c, core.StaffKey)
	if err != nil {
		return err
	}
	member := account.Member
	staff.Librarians = core.WithPresence(staff.Librarians, member.Account, request.Librarian)
	staff.Treasurers = core.WithPresence(staff.Treasurers, member.Account, request.Treasurer)
	switch {
	case len(staff.Librarians) == 0:
		return contract.Refuse(contract.Forbidden, "The last librarian cannot be removed. Appoint another first.")
	case len(staff.Treasurers) == 0:
		return contract.Refuse(contract.Forbidden, "The last treasurer cannot be removed. Appoint another first.")
	}
	if err := shutOutOfLostRoles(c, account, request.Librarian, request.Treasurer); err != nil {
		return err
	}
	if request.Librarian != core.HasRole(member, pb.Role_ROLE_LIBRARIAN) {
		if err := books.ReviseKeyring(c, !request.Librarian); err != nil {
			return err
		}
	}
	member.Roles = core.WithPresence(member.Roles, pb.Role_ROLE_LIBRARIAN, request.Librarian)
	member.Roles = core.WithPresence(member.Roles, pb.Role_ROLE_TREASURER, request.Treasurer)
	if err := c.Store(core.StaffKey, staff); err != nil {
		return err
	}
	return c.StoreAccount(account)
}

func fillKeptRoles(request *pb.SetRolesRequest, member *pb.Member) {
	if request.KeepLibrarian {
		request.Librarian = core.HasRole(member, pb.Role_ROLE_LIBRARIAN)
	}
	if request.KeepTreasurer {
		request.Treasurer = core.HasRole(member, pb.Role_ROLE_TREASURER)
	}
}

// checkCommitteeCanSign follows a change of roles. Only librarians sign, so with too few nothing could ever be approved again.
func checkCommitteeCanSign(c *core.Call) error {
	committee := c.Library.Committee
	staff, err := core.LoadNamed[pb.StaffRecord](c, core.StaffKey)
	if err != nil {
		return err
	}
	able := slices.DeleteFunc(staff.Librarians, func(number string) bool { return !slices.Contains(committee.GetAccounts(), number) })
	if len(able) < int(committee.GetThreshold()) {
		return contract.Refuse(contract.Forbidden, "That would leave too few librarians on the committee to sign. Replace its members first.")
	}
	return nil
}

// shutOutOfLostRoles takes the roles that she is about to have.
func shutOutOfLostRoles(c *core.Call, account *pb.AccountRecord, librarian, treasurer bool) (err error) {
	leavesLibrary := !librarian && core.HasRole(account.Member, pb.Role_ROLE_LIBRARIAN)
	switch {
	case treasurer:
	case core.HasRole(account.Member, pb.Role_ROLE_TREASURER):
		err = money.DismissTreasurer(c, account)
	case leavesLibrary:
		// Keys may have been held back for her, as a member of a committee.
		err = money.ShutOut(c, account)
	}
	if err != nil || !leavesLibrary {
		return err
	}
	return books.ShutOut(c, account.Member)
}

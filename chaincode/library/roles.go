package library

import (
	"cmp"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func setRoles(c *call, request *pb.SetRolesRequest) (*pb.SetRolesResponse, error) {
	account, err := c.findAccount(request.Account)
	if err != nil {
		return nil, err
	}
	fillKeptRoles(request, account.Member)
	// Only a treasurer has the treasury key to hand on.
	appoints := request.Treasurer && !hasRole(account.Member, pb.Role_ROLE_TREASURER)
	if appoints && !hasRole(c.account.Member, pb.Role_ROLE_TREASURER) {
		return nil, contract.Refuse(contract.Forbidden, "Only a librarian who is a treasurer can appoint a treasurer.")
	}
	if account.Member.Suspended && (request.Librarian || request.Treasurer) {
		return nil, contract.Refuse(contract.Forbidden, "A suspended member cannot be staff. Lift the suspension first.")
	}
	// Whatever the policy, one librarian must not be able to unseat the others.
	if err := c.needsApproval(c.policy().GetRoles() || c.isSeated(account) && !request.Librarian, "A change of roles"); err != nil {
		return nil, err
	}
	if appoints {
		if err := c.admitTreasurer(account.Member.Account, request.TreasuryKey); err != nil {
			return nil, err
		}
	}
	if err := c.changeRoles(account, request); err != nil {
		return nil, err
	}
	return &pb.SetRolesResponse{}, c.checkCommitteeCanSign()
}

// takeOverTreasury is the way out when no honest treasurer is left to hand the keys on. As a treasurer, she
// is given those that were held back for her.
func (c *call) takeOverTreasury() error {
	staff, err := loadNamed[pb.StaffRecord](c, staffKey)
	if err != nil {
		return err
	}
	if err := c.changeRoles(c.account, &pb.SetRolesRequest{Librarian: true, Treasurer: true}); err != nil {
		return err
	}
	for _, number := range staff.Treasurers {
		if number == c.account.Member.Account {
			continue
		}
		former, err := loadNamed[pb.AccountRecord](c, accountKey(number))
		if err != nil {
			return err
		}
		if err := c.changeRoles(former, &pb.SetRolesRequest{Librarian: hasRole(former.Member, pb.Role_ROLE_LIBRARIAN)}); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) changeRoles(account *pb.AccountRecord, request *pb.SetRolesRequest) error {
	var names []string
	if request.Librarian {
		names = append(names, "librarian")
	}
	if request.Treasurer {
		names = append(names, "treasurer")
	}
	entry := &pb.LogEntry{Event: "rolesSet", Account: account.Member.Account, Text: strings.Join(names, ", ")}
	return cmp.Or(c.assignRoles(account, request), c.record(entry))
}

func (c *call) assignRoles(account *pb.AccountRecord, request *pb.SetRolesRequest) error {
	staff, err := loadOrEmpty[pb.StaffRecord](c, staffKey)
	if err != nil {
		return err
	}
	member := account.Member
	staff.Librarians = withPresence(staff.Librarians, member.Account, request.Librarian)
	staff.Treasurers = withPresence(staff.Treasurers, member.Account, request.Treasurer)
	switch {
	case len(staff.Librarians) == 0:
		return contract.Refuse(contract.Forbidden, "The last librarian cannot be removed. Appoint another first.")
	case len(staff.Treasurers) == 0:
		return contract.Refuse(contract.Forbidden, "The last treasurer cannot be removed. Appoint another first.")
	}
	if err := c.shutOutOfLostRoles(account, request.Librarian, request.Treasurer); err != nil {
		return err
	}
	if request.Librarian != hasRole(member, pb.Role_ROLE_LIBRARIAN) {
		if err := c.reviseKeyring(!request.Librarian); err != nil {
			return err
		}
	}
	member.Roles = withPresence(member.Roles, pb.Role_ROLE_LIBRARIAN, request.Librarian)
	member.Roles = withPresence(member.Roles, pb.Role_ROLE_TREASURER, request.Treasurer)
	return cmp.Or(c.store(staffKey, staff), c.storeAccount(account))
}

// withPresence adds an item to a sorted set, or takes it out.
func withPresence[T cmp.Ordered](set []T, item T, present bool) []T {
	at, found := slices.BinarySearch(set, item)
	switch {
	case present && !found:
		return slices.Insert(set, at, item)
	case found && !present:
		return slices.Delete(set, at, at+1)
	}
	return set
}

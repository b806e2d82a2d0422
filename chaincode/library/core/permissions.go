package core

import (
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// Authorize runs before every handler, with what service.proto declares for its action.
func (c *Call) Authorize(who pb.Audience, stewardToo bool) error {
	switch {
	case who == pb.Audience_AUDIENCE_ANYONE:
		return nil
	case len(c.Caller()) != 1 && (who != pb.Audience_AUDIENCE_COSIGNED_MEMBERS || len(c.Caller()) != 2):
		return contract.Refuse(contract.Forbidden, "The request must be signed by exactly one key.")
	case who == pb.Audience_AUDIENCE_KEY_HOLDERS && (stewardToo || !c.BySteward()):
		return nil
	case who == pb.Audience_AUDIENCE_INTEGRATORS:
		return c.checkAPIKey()
	case c.Library == nil:
		return ErrNotFounded
	case c.Account == nil:
		return contract.Refuse(contract.Forbidden, "These keys have no account in this library.")
	}
	return c.CheckRole(who, stewardToo)
}

// BySteward reports whether the steward is acting, or one that has been dismissed.
func (c *Call) BySteward() bool { return IsSteward(c.Account.GetMember()) }

// CheckRole refuses an account that lacks the standing, the role or the subscription of an audience.
func (c *Call) CheckRole(who pb.Audience, stewardToo bool) error {
	if err := c.CheckStanding(); err != nil {
		return err
	}
	member := c.Account.Member
	librarian, treasurer := HasRole(member, pb.Role_ROLE_LIBRARIAN), HasRole(member, pb.Role_ROLE_TREASURER)
	switch {
	case c.BySteward() && (stewardToo || who == pb.Audience_AUDIENCE_STEWARD):
		return nil
	case c.BySteward():
		return contract.Refuse(contract.Forbidden, "The steward may not do this.")
	case who == pb.Audience_AUDIENCE_STEWARD:
		return contract.Refuse(contract.Forbidden, "Only the steward may do this.")
	case who == pb.Audience_AUDIENCE_LIBRARIANS && !librarian:
		return contract.Refuse(contract.Forbidden, "Only a librarian may do this.")
	case who == pb.Audience_AUDIENCE_TREASURERS && !treasurer:
		return contract.Refuse(contract.Forbidden, "Only a treasurer may do this.")
	case who == pb.Audience_AUDIENCE_STAFF && !IsStaff(member):
		return contract.Refuse(contract.Forbidden, "Only a librarian or a treasurer may do this.")
	case who == pb.Audience_AUDIENCE_SUBSCRIBERS && member.Suspended:
		return ErrSuspended
	case who == pb.Audience_AUDIENCE_SUBSCRIBERS && !librarian && member.PaidThrough == 0:
		return contract.Refuse(contract.NotSubscribed, "You have no subscription. Subscribe to read.")
	case who == pb.Audience_AUDIENCE_SUBSCRIBERS && !librarian && member.PaidThrough < c.Library.Facts.Month:
		return contract.Refuse(contract.NotSubscribed, "Your subscription has ended. Renew it to read on.")
	}
	return nil
}

// CheckStanding refuses a key that once signed for an account, and no longer does.
func (c *Call) CheckStanding() error {
	switch {
	case c.Account.Member.Closed && c.BySteward():
		return contract.Refuse(contract.Revoked, "This steward has been dismissed.")
	case c.Account.Member.Closed:
		return contract.Refuse(contract.Revoked, "This account is closed.")
	case c.keyReplaced:
		return contract.Refuse(contract.Revoked, "This account's keys have been replaced. Sign in with its new recovery phrase.")
	}
	return nil
}

var (
	ErrNotFounded = contract.Refuse(contract.NotFounded, "This library has not been founded yet.")
	ErrSuspended  = contract.Refuse(contract.Suspended, "The library has suspended your account. Ask a librarian about it.")
)

func (c *Call) checkAPIKey() error {
	switch {
	case c.APIKey == nil:
		return contract.Refuse(contract.Forbidden, "This library has issued no such API key.")
	case c.APIKey.RevokedAt != 0:
		return contract.Refuse(contract.Forbidden, "That API key has been revoked.")
	}
	return nil
}

// Cosigner returns the second key on a request that names the caller's account. That ties its signature
// to this account.
func (c *Call) Cosigner(account string) (contract.Signer, error) {
	if len(c.Caller()) != 2 || account != c.Account.Member.Account {
		return contract.Signer{}, contract.Refuse(contract.Forbidden, "A second key must sign this request for your account.")
	}
	return c.Caller()[1], nil
}

// Policy is nil, and so asks for nothing, in a library without a committee.
func (c *Call) Policy() *pb.Policy { return c.Library.GetCommittee().GetPolicy() }

func (c *Call) IsSeated(account *pb.AccountRecord) bool {
	return slices.Contains(c.Library.Committee.GetAccounts(), account.Member.Account)
}

// NeedsApproval refuses what is guarded, unless the committee has approved it. `what` begins the sentence.
func (c *Call) NeedsApproval(guarded bool, what string) error {
	if guarded && !c.Approved {
		return contract.Refuse(contract.NeedsApproval, "%s needs the committee's approval.", what)
	}
	return nil
}

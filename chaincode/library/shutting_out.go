package library

import (
	"cmp"
	"slices"

	pb "rainforest/chaincode/gen/librarypb"
)

// Only a person's device makes keys. So an action that shuts someone out marks the keys that she has, the
// ledger takes nothing new under them, and the first member of staff who can replaces them.

// mayHaveSeed reports whether she has been entitled to the month seed at some time in the running month.
func (c *call) mayHaveSeed(member *pb.Member) bool {
	month := c.library.Facts.Month
	return hasRole(member, pb.Role_ROLE_LIBRARIAN) || member.PaidThrough >= month ||
		slices.ContainsFunc(member.Receipts, func(receipt *pb.Receipt) bool {
			return receipt.Kind == pb.ReceiptKind_RECEIPT_KIND_MOVED_OUT && receipt.Month == month
		})
}

// shutOutOfBooks ends the ticket at once, and leaves a rotation owed.
func (c *call) shutOutOfBooks(member *pb.Member) error {
	if !c.mayHaveSeed(member) {
		return nil
	}
	c.library.Seed.ShutOuts++
	return c.store(libraryKey, c.library)
}

// shutOutOfTreasury leaves a change of the treasury key owed, if that key is sealed to her.
func (c *call) shutOutOfTreasury(account *pb.AccountRecord) error {
	treasury, treasuryErr := c.loadTreasury()
	parcels, parcelsErr := c.treasuryParcels(account)
	gifts, giftsErr := c.listLength(giftList)
	if err := cmp.Or(treasuryErr, parcelsErr, giftsErr); err != nil {
		return err
	}
	treasury.Revision++
	treasury.Exposed = treasury.Exposed || slices.Contains(epochsIn(parcels), treasury.Epoch)
	if hasRole(account.Member, pb.Role_ROLE_TREASURER) {
		treasury.ExposedGifts = gifts
	}
	return c.store(treasuryStateKey, treasury)
}

// shutOutFormerKeys is for a member of staff who has replaced her keys, which a thief may have.
func (c *call) shutOutFormerKeys() error {
	return cmp.Or(c.shutOutOfBooks(c.account.Member), c.shutOutOfTreasury(c.account))
}

// shutOutOfLostRoles takes the roles that she is about to have.
func (c *call) shutOutOfLostRoles(account *pb.AccountRecord, librarian, treasurer bool) (err error) {
	leavesLibrary := !librarian && hasRole(account.Member, pb.Role_ROLE_LIBRARIAN)
	switch {
	case treasurer:
	case hasRole(account.Member, pb.Role_ROLE_TREASURER):
		err = c.dismissTreasurer(account)
	case leavesLibrary:
		// Keys may have been held back for her, as a member of a committee.
		err = c.shutOutOfTreasury(account)
	}
	if err != nil || !leavesLibrary {
		return err
	}
	return c.shutOutOfBooks(account.Member)
}

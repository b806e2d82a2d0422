package library

import (
	"cmp"
	"slices"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// audience is who may call an action.
type audience int

const (
	// anyone needs no key, and no founded library.
	anyone audience = iota
	// keyHolders sign with one key, which need not have an account.
	keyHolders
	members
	// cosignedMembers sign first, and a second key signs after them.
	cosignedMembers
	// subscribers are paid through the running month, or are librarians.
	subscribers
	librarians
	treasurers
	// staff are librarians or treasurers.
	staff
	// integrators sign with an API key.
	integrators
)

type handler func(c *call, arguments []byte) ([]byte, error)

type action struct {
	kind     contract.Kind
	audience audience
	run      handler
}

// actions is the one table of who may do what.
var actions = map[string]action{
	"getFacts":   {contract.Public, anyone, decoded(getFacts)},
	"getChanges": {contract.Public, anyone, decoded(getChanges)},
	"getShelf":   {contract.Public, anyone, decoded(getShelf)},
	"getKeyring": {contract.Public, anyone, decoded(getKeyring)},
	"checkKeys":  {contract.Public, anyone, decoded(checkKeys)},
	"witnessPin": {contract.Public, anyone, decoded(witnessPin)},

	"found":      {contract.Write, keyHolders, decoded(found)},
	"register":   {contract.Write, keyHolders, decoded(register)},
	"getOutcome": {contract.Read, keyHolders, decoded(getOutcome)},
	"getGift":    {contract.Read, keyHolders, decoded(getGift)},

	"getStatus":     {contract.Read, members, decoded(getStatus)},
	"topUp":         {contract.Write, members, decoded(topUp)},
	"pay":           {contract.Write, members, decoded(pay)},
	"reserveId":     {contract.Write, members, decoded(reserveID)},
	"getDeposits":   {contract.Read, members, decoded(getDeposits)},
	"declineRefund": {contract.Write, members, decoded(declineRefund)},
	"getBoxGrant":   {contract.Read, members, decoded(getBoxGrant)},
	"closeAccount":  {contract.Write, members, decoded(closeAccount)},

	"redeemGift":  {contract.Write, cosignedMembers, decoded(redeemGift)},
	"replaceKeys": {contract.Write, cosignedMembers, decoded(replaceKeys)},

	"getAccess": {contract.Read, subscribers, decoded(getAccess)},

	"findMember":  {contract.Read, staff, decoded(findMember)},
	"listMembers": {contract.Read, staff, decoded(listMembers)},
	"getLog":      {contract.Read, staff, decoded(getLog)},

	"issueDeposit": {contract.Write, treasurers, decoded(issueDeposit)},
	"listDeposits": {contract.Read, treasurers, decoded(listDeposits)},
	"voidDeposit":  {contract.Write, treasurers, decoded(voidDeposit)},
	"issueGifts":   {contract.Write, treasurers, decoded(issueGifts)},
	"offerRefund":  {contract.Write, treasurers, decoded(offerRefund)},

	"getTreasury":       {contract.Read, treasurers, decoded(getTreasury)},
	"shareTreasuryKeys": {contract.Write, treasurers, decoded(shareTreasuryKeys)},
	"tagReferences":     {contract.Write, treasurers, decoded(tagReferences)},

	"updateSettings": {contract.Write, librarians, decoded(updateSettings)},
	"invite":         {contract.Write, librarians, decoded(invite)},
	"setSuspended":   {contract.Write, librarians, decoded(setSuspended)},
	"grantMonths":    {contract.Write, librarians, decoded(grantMonths)},
	"moveMonths":     {contract.Write, librarians, decoded(moveMonths)},
	"updateBooks":    {contract.Write, librarians, decoded(updateBooks)},
	"withdrawBook":   {contract.Write, librarians, decoded(withdrawBook)},
	"rekeyBook":      {contract.Write, librarians, decoded(rekeyBook)},
	"setRoles":       {contract.Write, librarians, decoded(setRoles)},
	"getUploadGrant": {contract.Read, librarians, decoded(getUploadGrant)},
	"addBooks":       {contract.Write, librarians, decoded(addBooks)},
	"getRotation":    {contract.Read, librarians, decoded(getRotation)},
	"startRotation":  {contract.Write, librarians, decoded(startRotation)},
	"updateShelves":  {contract.Write, librarians, decoded(updateShelves)},
	"writeShelf":     {contract.Write, librarians, decoded(writeShelf)},
	"createApiKey":   {contract.Write, librarians, decoded(createAPIKey)},
	"listApiKeys":    {contract.Read, librarians, decoded(listAPIKeys)},
	"revokeApiKey":   {contract.Write, librarians, decoded(revokeAPIKey)},

	"getCommittee":     {contract.Read, staff, decoded(getCommittee)},
	"getProposal":      {contract.Read, staff, decoded(getProposal)},
	"propose":          {contract.Write, staff, decoded(propose)},
	"withdrawProposal": {contract.Write, staff, decoded(withdrawProposal)},
	"keepShare":        {contract.Write, staff, decoded(keepShare)},
	"getShare":         {contract.Read, staff, decoded(getShare)},
	"declineProposal":  {contract.Write, librarians, decoded(declineProposal)},
	"joinCommittee":    {contract.Write, librarians, decoded(joinCommittee)},
	"sendKeyRound":     {contract.Write, librarians, decoded(sendKeyRound)},
	"sendSigningRound": {contract.Write, librarians, decoded(sendSigningRound)},
	"restartSigning":   {contract.Write, librarians, decoded(restartSigning)},
	"finishProposal":   {contract.Write, librarians, decoded(finishProposal)},

	"findAlgorithm":    {contract.Read, anyone, decoded(findAlgorithm)},
	"changeAlgorithm":  {contract.Write, cosignedMembers, decoded(changeAlgorithm)},
	"retireAlgorithms": {contract.Write, librarians, decoded(retireAlgorithms)},

	"verifySignature":     {contract.Read, anyone, decoded(verifySignature)},
	"getClaim":            {contract.Read, anyone, decoded(getClaim)},
	"getStoredCiphertext": {contract.Read, anyone, decoded(getStoredCiphertext)},

	"recordClaim":     {contract.Write, integrators, decoded(recordClaim)},
	"storeCiphertext": {contract.Write, integrators, decoded(storeCiphertext)},
	"applyToken":      {contract.Write, integrators, decoded(applyToken)},
}

// authorize runs before every handler.
func (c *call) authorize(who audience) error {
	switch {
	case who == anyone:
		return nil
	case len(c.Caller()) != 1 && (who != cosignedMembers || len(c.Caller()) != 2):
		return contract.Refuse(contract.Forbidden, "The request must be signed by exactly one key.")
	case who == keyHolders:
		return nil
	case who == integrators:
		return c.checkAPIKey()
	case c.library == nil:
		return errNotFounded
	case c.account == nil:
		return contract.Refuse(contract.Forbidden, "These keys have no account in this library.")
	}
	return cmp.Or(c.checkStanding(), c.checkRole(who))
}

func (c *call) checkRole(who audience) error {
	member := c.account.Member
	librarian, treasurer := hasRole(member, pb.Role_ROLE_LIBRARIAN), hasRole(member, pb.Role_ROLE_TREASURER)
	switch {
	case who == librarians && !librarian:
		return contract.Refuse(contract.Forbidden, "Only a librarian may do this.")
	case who == treasurers && !treasurer:
		return contract.Refuse(contract.Forbidden, "Only a treasurer may do this.")
	case who == staff && !isStaff(member):
		return contract.Refuse(contract.Forbidden, "Only a librarian or a treasurer may do this.")
	case who == subscribers && member.Suspended:
		return errSuspended
	case who == subscribers && !librarian && member.PaidThrough == 0:
		return contract.Refuse(contract.NotSubscribed, "You have no subscription. Subscribe to read.")
	case who == subscribers && !librarian && member.PaidThrough < c.library.Facts.Month:
		return contract.Refuse(contract.NotSubscribed, "Your subscription has ended. Renew it to read on.")
	}
	return nil
}

// checkStanding refuses a key that once signed for an account, and no longer does.
func (c *call) checkStanding() error {
	switch {
	case c.account.Member.Closed:
		return contract.Refuse(contract.Revoked, "This account is closed.")
	case c.keyReplaced:
		return contract.Refuse(contract.Revoked, "This account's keys have been replaced. Sign in with its new recovery phrase.")
	}
	return nil
}

var (
	errNotFounded = contract.Refuse(contract.NotFounded, "This library has not been founded yet.")
	errSuspended  = contract.Refuse(contract.Suspended, "The library has suspended your account. Ask a librarian about it.")
)

func hasRole(member *pb.Member, role pb.Role) bool { return slices.Contains(member.Roles, role) }

func isStaff(member *pb.Member) bool {
	return hasRole(member, pb.Role_ROLE_LIBRARIAN) || hasRole(member, pb.Role_ROLE_TREASURER)
}

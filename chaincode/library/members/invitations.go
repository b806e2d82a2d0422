package members

import (
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/money"
)

func init() { core.Handle(getInvitation) }

type invitation struct {
	*pb.InvitationRecord
	id []byte
}

func invitationID(code []byte) []byte {
	id := sha256.Sum256(code)
	return id[:]
}

func findInvitation(c *core.Call, id []byte) (*invitation, error) {
	record, err := core.Find[pb.InvitationRecord](c, invitationKey(id), contract.Refuse(contract.NotFound, "This library has made no such invitation."))
	return &invitation{record, id}, err
}

func (i *invitation) store(c *core.Call) error {
	return c.Store(invitationKey(i.id), i.InvitationRecord)
}

func (i *invitation) state(c *core.Call) pb.InvitationState {
	switch {
	case i.Used:
		return pb.InvitationState_INVITATION_STATE_USED
	case i.Withdrawn:
		return pb.InvitationState_INVITATION_STATE_WITHDRAWN
	case c.Now().Unix() > i.ExpiresAt:
		return pb.InvitationState_INVITATION_STATE_EXPIRED
	case i.Held:
		return pb.InvitationState_INVITATION_STATE_HELD
	}
	return pb.InvitationState_INVITATION_STATE_OPEN
}

// isPending reports whether it could yet admit someone.
func (i *invitation) isPending(c *core.Call) bool {
	return i.state(c) == pb.InvitationState_INVITATION_STATE_OPEN || i.state(c) == pb.InvitationState_INVITATION_STATE_HELD
}

// monthsLeft is what she would get if she joined now, or what she got.
func (i *invitation) monthsLeft(c *core.Call) uint32 {
	if i.FirstMonth == 0 || i.Used {
		return i.Months
	}
	return i.Months - min(i.Months, c.Library.Facts.Month-i.FirstMonth)
}

func (i *invitation) name(c *core.Call) (string, error) {
	if i.SealedName == nil {
		return "", nil
	}
	return c.OpenName(i.SealedName.KeyId, i.SealedName.Box)
}

var whyNotOpen = map[pb.InvitationState]string{
	pb.InvitationState_INVITATION_STATE_USED:      "That invitation has been used. Ask a librarian for another.",
	pb.InvitationState_INVITATION_STATE_WITHDRAWN: "That invitation has been withdrawn. Ask a librarian for another.",
	pb.InvitationState_INVITATION_STATE_EXPIRED:   "That invitation has expired. Ask a librarian for another.",
	pb.InvitationState_INVITATION_STATE_HELD:      "That invitation is waiting for the committee's approval. Try again later.",
}

// findByCode also returns the reason why it admits nobody, if there is one.
func findByCode(c *core.Call, code []byte) (found *invitation, refusal, err error) {
	record, err := core.Load[pb.InvitationRecord](c, invitationKey(invitationID(code)))
	found = &invitation{record, invitationID(code)}
	if record == nil || err != nil {
		return found, contract.Refuse(contract.Forbidden, "This library has made no such invitation."), err
	}
	if reason := whyNotOpen[found.state(c)]; reason != "" {
		refusal = contract.Refuse(contract.Forbidden, "%s", reason)
	}
	return found, refusal, nil
}

// invitationToJoin returns nil for a newcomer who needs none. An open library passes over one that is no good,
// unless she would then join without the months or the number that she expects.
func invitationToJoin(c *core.Call, code []byte) (*invitation, error) {
	isNeeded := c.Library.Facts.InvitationOnly
	if len(code) == 0 && isNeeded {
		return nil, contract.Refuse(contract.Forbidden, "This library takes new members by invitation. Ask a librarian for one.")
	}
	if len(code) == 0 {
		return nil, nil
	}
	found, refusal, err := findByCode(c, code)
	switch {
	case err != nil || refusal == nil:
		return found, err
	case isNeeded || found.GetPersonal():
		return nil, refusal
	}
	return nil, nil
}

// use hands its number and its months to the caller's new account.
func (i *invitation) use(c *core.Call) error {
	member, number := c.Account.Member, i.MemberNumber
	i.Months = i.monthsLeft(c)
	i.Used, i.Account, i.MemberNumber = true, member.Account, ""
	if err := i.end(c); err != nil {
		return err
	}
	if err := renumber(c, member, number); err != nil {
		return err
	}
	if i.Months > 0 {
		first := c.Library.Facts.Month
		if i.FirstMonth == 0 {
			first = calendar.NextMonth(c, member)
		}
		money.Give(c, member, first, i.Months)
	}
	return c.StoreAccount(c.Account)
}

// end stores it without its code and its name.
func (i *invitation) end(c *core.Call) error {
	if err := eraseName(c, i.SealedName); err != nil {
		return err
	}
	i.Code, i.SealedName = nil, nil
	return i.store(c)
}

func getInvitation(c *core.Call, request *pb.GetInvitationRequest) (*pb.GetInvitationResponse, error) {
	if c.Library == nil {
		return nil, core.ErrNotFounded
	}
	found, refusal, err := findByCode(c, request.Code)
	if err != nil {
		return nil, err
	}
	if refusal != nil {
		return nil, refusal
	}
	name, err := found.name(c)
	return &pb.GetInvitationResponse{Name: name, Months: found.monthsLeft(c)}, err
}

package members

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/settings"
)

func init() { core.Handle(invite, listInvitations, withdrawInvitation) }

const (
	invitationList     core.List = "invitations"
	invitationCodeSize           = 18
	invitationLifetime           = 14 * 24 * time.Hour
	// personalLifetime is long, since such an invitation stands for what she has paid, and may come by post.
	personalLifetime = 365 * 24 * time.Hour
)

func invite(c *core.Call, request *pb.InviteRequest) (*pb.InviteResponse, error) {
	if err := core.CheckBatch("invitation", len(request.Invitations), limits.Max_INVITATIONS_PER_REQUEST); err != nil {
		return nil, err
	}
	if request.Held && c.Library.Committee == nil {
		return nil, contract.Refuse(contract.BadInput, "This library has no committee that could release an invitation.")
	}
	response := &pb.InviteResponse{}
	for _, wanted := range request.Invitations {
		made, err := makeInvitation(c, wanted, request.Held)
		if err != nil {
			return nil, err
		}
		response.Invitations = append(response.Invitations, made.listed(c))
	}
	givesMonths := slices.ContainsFunc(request.Invitations, func(wanted *pb.NewInvitation) bool { return wanted.Months > 0 })
	if err := c.NeedsApproval(c.Policy().GetMonths() && givesMonths && !request.Held, "An invitation with months"); err != nil {
		return nil, err
	}
	if count := len(request.Invitations); count > 1 {
		return response, c.Record(&pb.LogEntry{Event: "invitedMany", Count: uint32(count)})
	}
	return response, c.Record(&pb.LogEntry{Event: "invited"})
}

func makeInvitation(c *core.Call, wanted *pb.NewInvitation, held bool) (*invitation, error) {
	name, number, id := strings.TrimSpace(wanted.Name), strings.TrimSpace(wanted.MemberNumber), invitationID(wanted.Code)
	if err := cmp.Or(
		core.CheckSize("invitation's code", wanted.Code, invitationCodeSize),
		core.CheckLine("name", name, int(limits.Max_NAME_LENGTH)),
		core.CheckCount("months in an invitation", int(wanted.Months), int(settings.MaxMonths)),
	); err != nil {
		return nil, err
	}
	if err := c.CheckAbsent(invitationKey(id), contract.Refuse(contract.BadInput, "That invitation was made before.")); err != nil {
		return nil, err
	}
	if err := takeMemberNumber(c, number, &pb.MemberNumberRecord{InvitationId: id}); err != nil {
		return nil, err
	}
	made := &invitation{id: id, InvitationRecord: &pb.InvitationRecord{
		Code: wanted.Code, MemberNumber: number, Months: wanted.Months, Held: held, Personal: number != "" || wanted.Months > 0,
		CreatedAt: c.Now().Unix(), ExpiresAt: c.Now().Add(invitationLifetime).Unix(),
	}}
	if made.Personal {
		made.ExpiresAt = c.Now().Add(personalLifetime).Unix()
	}
	if wanted.FromNow {
		made.FirstMonth = c.Library.Facts.Month
	}
	if name != "" {
		keyID, box, err := c.SealName(name)
		if err != nil {
			return nil, err
		}
		made.SealedName = &pb.SealedName{KeyId: keyID, Box: box}
	}
	if err := made.store(c); err != nil {
		return nil, err
	}
	return made, c.AppendTo(invitationList, id)
}

// listed has no name, which only a read may open.
func (i *invitation) listed(c *core.Call) *pb.ListedInvitation {
	listed := &pb.ListedInvitation{
		Id: i.id, MemberNumber: i.MemberNumber, Months: i.monthsLeft(c), State: i.state(c),
		CreatedAt: i.CreatedAt, ExpiresAt: i.ExpiresAt, Account: i.Account,
	}
	if listed.State == pb.InvitationState_INVITATION_STATE_OPEN {
		listed.Code = i.Code
	}
	return listed
}

func listInvitations(c *core.Call, request *pb.ListInvitationsRequest) (*pb.ListInvitationsResponse, error) {
	ids, next, err := c.ReadBack(invitationList, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListInvitationsResponse{Next: next}
	for _, id := range ids {
		listed, err := describeInvitation(c, id)
		if err != nil {
			return nil, err
		}
		response.Invitations = append(response.Invitations, listed)
	}
	return response, nil
}

func describeInvitation(c *core.Call, id []byte) (*pb.ListedInvitation, error) {
	found, err := findInvitation(c, id)
	if err != nil {
		return nil, err
	}
	listed := found.listed(c)
	if !found.Used {
		listed.Name, err = found.name(c)
		return listed, err
	}
	account, err := c.LoadAccount(found.Account)
	if err != nil {
		return nil, err
	}
	listed.MemberNumber = account.Member.MemberNumber
	listed.Name, err = c.NameOf(account)
	return listed, err
}

func withdrawInvitation(c *core.Call, request *pb.WithdrawInvitationRequest) (*pb.WithdrawInvitationResponse, error) {
	found, err := findInvitation(c, request.Id)
	switch {
	case err != nil || found.Withdrawn:
		return &pb.WithdrawInvitationResponse{}, err
	case found.Used:
		return nil, contract.Refuse(contract.Conflict, "That invitation has been used, so it cannot be withdrawn.")
	}
	found.Withdrawn = true
	if err := found.end(c); err != nil {
		return nil, err
	}
	return &pb.WithdrawInvitationResponse{}, c.Record(&pb.LogEntry{Event: "invitationWithdrawn"})
}

// ReleaseInvitations passes over any that is no longer held, so that withdrawing one does not cost the others their approval.
func ReleaseInvitations(c *core.Call, release *pb.ReleaseInvitations) error {
	if err := core.CheckBatch("invitation", len(release.Invitations), limits.Max_INVITATIONS_PER_PROPOSAL); err != nil {
		return err
	}
	entry := &pb.LogEntry{Event: "invitationsReleased"}
	for _, shown := range release.Invitations {
		found, err := findInvitation(c, shown.Id)
		switch {
		case err != nil:
			return err
		case found.state(c) != pb.InvitationState_INVITATION_STATE_HELD:
			continue
		// Some of its months may pass while the committee decides.
		case shown.MemberNumber != found.MemberNumber || shown.Months < found.monthsLeft(c) || shown.Months > found.Months:
			return contract.Refuse(contract.BadInput, "The proposal does not show an invitation's own member number and months.")
		}
		found.Held, entry.Count = false, entry.Count+1
		if err := found.store(c); err != nil {
			return err
		}
	}
	if entry.Count == 0 {
		return contract.Refuse(contract.Conflict, "None of those invitations is waiting for approval.")
	}
	return c.Record(entry)
}

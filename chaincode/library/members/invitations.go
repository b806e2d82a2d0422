package members

import (
	"crypto/sha256"
	"time"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(invite) }

const invitationLifetime = 14 * 24 * time.Hour

func invite(c *core.Call, request *pb.InviteRequest) (*pb.InviteResponse, error) {
	if err := core.CheckSize("invitation's hash", request.Hash, sha256.Size); err != nil {
		return nil, err
	}
	if err := c.CheckAbsent(invitationKey(request.Hash), contract.Refuse(contract.BadInput, "That invitation was made before.")); err != nil {
		return nil, err
	}
	invitation := &pb.InvitationRecord{ExpiresAt: c.Now().Add(invitationLifetime).Unix()}
	return &pb.InviteResponse{ExpiresAt: invitation.ExpiresAt}, c.StoreLogged(invitationKey(request.Hash), invitation, &pb.LogEntry{Event: "invited"})
}

// useInvitation admits a newcomer. An open library asks for none.
func useInvitation(c *core.Call, code []byte) error {
	if !c.Library.Facts.InvitationOnly {
		return nil
	}
	if len(code) == 0 {
		return contract.Refuse(contract.Forbidden, "This library takes new members by invitation. Ask a librarian for one.")
	}
	hash := sha256.Sum256(code)
	invitation, err := core.Load[pb.InvitationRecord](c, invitationKey(hash[:]))
	switch {
	case err != nil:
		return err
	case invitation == nil:
		return contract.Refuse(contract.Forbidden, "This library has made no such invitation.")
	case invitation.Used:
		return contract.Refuse(contract.Forbidden, "That invitation has been used. Ask a librarian for another.")
	case c.Now().Unix() > invitation.ExpiresAt:
		return contract.Refuse(contract.Forbidden, "That invitation has expired. Ask a librarian for another.")
	}
	invitation.Used = true
	return c.Store(invitationKey(hash[:]), invitation)
}

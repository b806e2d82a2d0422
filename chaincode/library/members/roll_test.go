package members_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/members"
)

func TestASuspendedMemberNeitherReadsNorPays(t *testing.T) {
	w := NewWorld(t)
	p := w.Payer(5000)
	p.Subscribed(1)
	suspend := &pb.SetSuspendedRequest{Account: p.Account, Suspended: true}
	Do[pb.SetSuspendedResponse](w.Founder, "setSuspended", suspend)
	renewal, _ := p.PayRequest(1, TestPrice)
	p.Refused("pay", renewal, contract.Suspended, "suspended")
	p.Refused("getAccess", &pb.GetAccessRequest{}, contract.Suspended, "suspended")
	w.Founder.Refused("setRoles", &pb.SetRolesRequest{Account: p.Account, Librarian: true}, contract.Forbidden, "suspended")

	Do[pb.SetSuspendedResponse](w.Founder, "setSuspended", &pb.SetSuspendedRequest{Account: p.Account})
	Equal(t, "she reads again", len(p.Access().Seeds), 1)
	Equal(t, "logged", w.NewestLogEntry().Event, "reinstated")
	suspend.Account = w.Founder.Account
	w.Founder.Refused("setSuspended", suspend, contract.Forbidden, "Staff cannot")
}

func TestAnInvitationAdmitsOnePersonForAFortnight(t *testing.T) {
	w := NewWorld(t)
	Do[pb.UpdateSettingsResponse](w.Founder, "updateSettings", SettingsWith(func(s *pb.UpdateSettingsRequest) { s.InvitationOnly = true }))
	used, late := w.Joining(w.Invite(&pb.NewInvitation{}).Code), w.Joining(w.Invite(&pb.NewInvitation{}).Code)
	w.Stranger().Refused("register", w.Stranger().Registration(), contract.Forbidden, "by invitation")
	w.Stranger().Refused("register", Changed(used, func(r *pb.RegisterRequest) { r.Invitation[0]++ }), contract.Forbidden, "no such")
	w.Stranger().Refused("register", Changed(used, func(r *pb.RegisterRequest) { r.Name = " " }), contract.BadInput, "empty")
	w.Now = w.Now.Add(members.InvitationLifetime)
	Do[pb.RegisterResponse](w.Stranger(), "register", used)
	w.Stranger().Refused("register", used, contract.Forbidden, "been used")
	w.Now = w.Now.Add(time.Second)
	w.Stranger().Refused("register", late, contract.Forbidden, "expired")
}

func TestEveryMemberIsListedOnce(t *testing.T) {
	w := NewWorld(t)
	unlisted := map[string]bool{w.Founder.Account: true}
	for range members.MembersPerRead + 50 {
		unlisted[w.Reader().Account] = true
	}
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		page := Do[pb.ListMembersResponse](w.Founder, "listMembers", &pb.ListMembersRequest{Cursor: cursor})
		for _, member := range page.Members {
			Equal(t, member.Account+" is new to the list", unlisted[member.Account], true)
			delete(unlisted, member.Account)
		}
		cursor = page.Next
	}
	Equal(t, "members left unlisted", len(unlisted), 0)
}

func TestARefusedInvitationWritesNothingEvenWithoutARollback(t *testing.T) {
	w := NewWorld(t)
	w.Save(w.Amending(func(s *Settings) { s.InvitationOnly = true }))
	p, records := w.Stranger(), len(w.State)
	_, err := Rules.Run(p.Enclave(w.State, contract.Write), contract.Request{Function: "register", Arguments: Must(proto.Marshal(p.Registration()))})
	Equal(t, "refusal", CodeOf(err), contract.Forbidden)
	Equal(t, "records", len(w.State), records)
}

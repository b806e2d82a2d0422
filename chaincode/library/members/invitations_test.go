package members_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/members"
)

func invitations(w *World) []*pb.ListedInvitation {
	return Do[pb.ListInvitationsResponse](w.Founder, "listInvitations", &pb.ListInvitationsRequest{}).Invitations
}

func newestInvitation(w *World) string {
	listed := invitations(w)[0]
	return fmt.Sprintf("%s %q %q %d %d", strings.TrimPrefix(listed.State.String(), "INVITATION_STATE_"), listed.Name, listed.MemberNumber, listed.Months, len(listed.Code))
}

func TestAnInvitationBringsHerNumberAndTheMonthsThatAreLeft(t *testing.T) {
	w := NewWorld(t)
	lapsed, present := w.Invite(&pb.NewInvitation{Months: 1, FromNow: true}), w.Invite(&pb.NewInvitation{Months: 3})
	made := w.Invite(&pb.NewInvitation{Name: "An Invitee", MemberNumber: " A-17 ", Months: 5, FromNow: true})
	for key, value := range w.State {
		Equal(t, "her name in "+key, bytes.Contains(value, []byte("An Invitee")), false)
	}
	w.NextMonth()
	w.NextMonth()
	Equal(t, "open", newestInvitation(w), `OPEN "An Invitee" "A-17" 3 18`)
	read := Do[pb.GetInvitationResponse](&Person{World: w}, "getInvitation", &pb.GetInvitationRequest{Code: made.Code})
	Equal(t, "as she reads it", fmt.Sprint(read.Name, read.Months), "An Invitee3")

	p := w.Invitee(made.Code)
	member := p.Status().Member
	Equal(t, "her account", fmt.Sprint(member.MemberNumber, " ", member.PaidThrough, member.Receipts[0].Kind), "A-17 5 RECEIPT_KIND_GRANT")
	Equal(t, "with months that have passed", w.Invitee(lapsed.Code).Status().Member.PaidThrough, 0)
	Equal(t, "with months from when she joins", w.Invitee(present.Code).Status().Member.PaidThrough, 5)
	w.NextMonth()
	Equal(t, "used", newestInvitation(w), `USED "A Member" "A-17" 3 0`)
	Equal(t, "keys erased", len(erasedNameKeys(w, 0)), 1)
	w.Founder.Refused("withdrawInvitation", &pb.WithdrawInvitationRequest{Id: made.Id}, contract.Conflict, "been used")

	Do[pb.CloseAccountResponse](p, "closeAccount", &pb.CloseAccountRequest{})
	Equal(t, "closed", newestInvitation(w), `USED "" "" 3 0`)
	for key, value := range w.State {
		if !strings.HasPrefix(key, "outcome/") {
			Equal(t, "her number in "+key, bytes.Contains(value, []byte("A-17")) || strings.HasSuffix(key, "/a17"), false)
		}
	}
}

func TestAnOpenLibraryRefusesOnlyAPersonalInvitationThatIsNoGood(t *testing.T) {
	w := NewWorld(t)
	plain, late := w.Invite(&pb.NewInvitation{}), w.Invite(&pb.NewInvitation{Months: 1})
	used, withdrawn := w.Invite(&pb.NewInvitation{MemberNumber: "1"}), w.Invite(&pb.NewInvitation{Name: "An Invitee", Months: 1})
	for range 2 {
		Do[pb.WithdrawInvitationResponse](w.Founder, "withdrawInvitation", &pb.WithdrawInvitationRequest{Id: withdrawn.Id})
	}
	Equal(t, "withdrawn", newestInvitation(w), `WITHDRAWN "" "" 1 0`)
	Equal(t, "keys erased", len(erasedNameKeys(w, 0)), 1)
	w.Now = w.Now.Add(365 * Day)
	w.Invitee(used.Code)
	w.Now = w.Now.Add(Day)
	for cause, code := range map[string][]byte{"been used": used.Code, "withdrawn": withdrawn.Code, "expired": late.Code} {
		w.Stranger().Refused("register", w.Joining(code), contract.Forbidden, cause)
		w.Stranger().Refused("getInvitation", &pb.GetInvitationRequest{Code: code}, contract.Forbidden, cause)
	}
	w.Invitee(plain.Code)
	w.Invitee(Random(18))
}

func TestOnePersonHasAMemberNumberHoweverItIsSpelled(t *testing.T) {
	w := NewWorld(t)
	p, other := w.Reader(), w.Reader()
	numbering := func(p *Person, number string) *pb.SetMemberNumberRequest {
		return &pb.SetMemberNumberRequest{Account: p.Account, MemberNumber: number}
	}
	set := func(p *Person, number string) {
		Do[pb.SetMemberNumberResponse](w.Founder, "setMemberNumber", numbering(p, number))
	}
	set(p, "ä-17")
	set(p, "Ä 17")
	w.Founder.Refused("setMemberNumber", numbering(other, "ä.1.7"), contract.Conflict, p.Account)
	w.Founder.Refused("invite", Inviting(&pb.NewInvitation{MemberNumber: "Ä17"}), contract.Conflict, p.Account)
	w.Founder.Refused("invite", Inviting(&pb.NewInvitation{MemberNumber: "b2"}, &pb.NewInvitation{MemberNumber: "B/2"}), contract.Conflict, "An invitation has")
	w.Founder.Refused("setMemberNumber", numbering(other, "--"), contract.BadInput, "a letter or a digit")
	w.Founder.Refused("setMemberNumber", numbering(other, strings.Repeat("1", 33)), contract.TooLarge, "at most 32")
	set(p, "")

	made := w.Invite(&pb.NewInvitation{MemberNumber: "Ä17"})
	w.Founder.Refused("setMemberNumber", numbering(other, "ä17"), contract.Conflict, "Withdraw it")
	Do[pb.WithdrawInvitationResponse](w.Founder, "withdrawInvitation", &pb.WithdrawInvitationRequest{Id: made.Id})
	expired := w.Invite(&pb.NewInvitation{MemberNumber: "Ä17"})
	w.Now = w.Now.Add(366 * Day)
	set(other, "ä17")
	w.Now = w.Now.Add(-366 * Day)
	w.Stranger().Refused("register", w.Joining(expired.Code), contract.Conflict, "has the member number")
}

func TestABadInvitationMakesNone(t *testing.T) {
	w := NewWorld(t)
	made := Inviting(&pb.NewInvitation{}, &pb.NewInvitation{})
	Do[pb.InviteResponse](w.Founder, "invite", made)
	Equal(t, "log", fmt.Sprint(w.NewestLogEntry().Event, w.NewestLogEntry().Count), "invitedMany2")
	w.Founder.Refused("invite", made, contract.BadInput, "made before")
	w.Founder.Refused("invite", Inviting(), contract.BadInput, "no invitation")
	w.Founder.Refused("invite", Inviting(slices.Repeat([]*pb.NewInvitation{{}}, 101)...), contract.TooLarge, "at most 100")
	w.Founder.Refused("invite", Inviting(&pb.NewInvitation{}, &pb.NewInvitation{Months: 25}), contract.TooLarge, "at most 24")
	w.Founder.Refused("invite", Inviting(&pb.NewInvitation{Name: "A\x1b"}), contract.BadInput, "control")
	w.Founder.Refused("invite", &pb.InviteRequest{Invitations: []*pb.NewInvitation{{Code: []byte("guess")}}}, contract.BadInput, "18 bytes")
	w.Founder.Refused("invite", Changed(Inviting(&pb.NewInvitation{}), func(r *pb.InviteRequest) { r.Held = true }), contract.BadInput, "no committee")
	Equal(t, "invitations", len(invitations(w)), 2)
}

// The API deletes a key that this list lacks.
func TestEveryInvitedNameIsListedAsInUse(t *testing.T) {
	w := NewWorld(t)
	for range members.MembersPerRead + 50 {
		w.Invite(&pb.NewInvitation{Name: "An Invitee"})
	}
	listed := 0
	for cursor, more := uint32(0), true; more; more = cursor != 0 {
		page := Do[pb.ListNameKeysResponse](w.Stranger(), "listNameKeys", &pb.ListNameKeysRequest{Cursor: cursor})
		for _, id := range page.Ids {
			delete(w.NameKeys, string(id))
		}
		listed, cursor = listed+len(page.Ids), page.Next
	}
	Equal(t, "listed, and not", fmt.Sprint(listed, len(w.NameKeys)), fmt.Sprint(members.MembersPerRead+51, 0))
}

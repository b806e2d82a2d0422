package librarytest

import (
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/core"
)

// A member's steps need a device, so e2e/long/committee.test.js takes them. These tests put a committee in place.

func (w *World) Librarian() *Person {
	p := w.Reader()
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account, Librarian: true})
	return p
}

// Takes counts how often in a row a write is taken, before it is refused for its rate.
func (w *World) Takes(write func() error) int {
	w.Helper()
	for taken := range 1000 {
		if err := write(); err != nil {
			Equal(w, "refusal", CodeOf(err), contract.RateLimited)
			return taken
		}
	}
	return 1000
}

func (p *Person) RegisterAgain() error { return p.Try("register", p.Registration()) }

// Becomes makes her the holder of the next key, if the write that the two sign is taken.
func (p *Person) Becomes(next *Person, function string, request proto.Message) error {
	err := p.With(next).Try(function, request)
	if err == nil {
		p.KeyID, p.algorithm = next.KeyID, next.algorithm
	}
	return err
}

func (p *Person) SwapAlgorithm() error {
	next := p.Stranger()
	if p.algorithm == 0 {
		next.algorithm = enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_87
	}
	return p.Becomes(next, "changeAlgorithm", &pb.ChangeAlgorithmRequest{Account: p.Account, Locator: Random(locatorSize)})
}

func (p *Person) HandOver(next *Person) *pb.ReplaceKeysRequest {
	return &pb.ReplaceKeysRequest{Account: p.Account, EncapsulationKey: next.KEM.EncapsulationKey().Bytes(), FormerKeys: Random(200)}
}

func (w *World) Treasurer() *Person {
	p := w.Reader()
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account, Treasurer: true, TreasuryKey: KeysOf(w.treasuryEpoch())})
	return p
}

func (w *World) Subscriber() *Person {
	p := w.Reader()
	Do[pb.GrantMonthsResponse](w.Founder, "grantMonths", &pb.GrantMonthsRequest{Account: p.Account, Months: 1})
	return p
}

func (w *World) Suspend(p *Person) {
	Do[pb.SetSuspendedResponse](w.Founder, "setSuspended", &pb.SetSuspendedRequest{Account: p.Account, Suspended: true})
}

func (w *World) Dismiss(p *Person) {
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account})
}

// Inviting gives each invitation a code.
func Inviting(invitations ...*pb.NewInvitation) *pb.InviteRequest {
	for _, invitation := range invitations {
		invitation.Code = Random(18)
	}
	return &pb.InviteRequest{Invitations: invitations}
}

func (w *World) Invite(invitation *pb.NewInvitation) *pb.ListedInvitation {
	w.Helper()
	return Do[pb.InviteResponse](w.Founder, "invite", Inviting(invitation)).Invitations[0]
}

func (w *World) Joining(code []byte) *pb.RegisterRequest {
	return Changed(w.Stranger().Registration(), func(r *pb.RegisterRequest) { r.Invitation = code })
}

func (w *World) Invitee(code []byte) *Person {
	w.Helper()
	p := w.Stranger()
	p.Account = Do[pb.RegisterResponse](p, "register", w.Joining(code)).Account
	return p
}

// NextMonth begins one without the rotation, which is slow.
func (w *World) NextMonth() {
	library := Decode[pb.LibraryRecord](w.State[core.LibraryKey])
	w.Now = time.Unix(library.Facts.DueAt, 0)
	calendar.BeginNextMonth(library.Facts, w.Now)
	w.State[core.LibraryKey] = Must(proto.Marshal(library))
}

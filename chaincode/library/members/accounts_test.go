package members_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
)

func TestFoundingRefusesBadInput(t *testing.T) {
	p := EmptyWorld(t).Stranger()
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.FoundRequest)
	}{
		"setup code":        {contract.Forbidden, func(r *pb.FoundRequest) { r.SetupCode = "" }},
		"currency":          {contract.BadInput, func(r *pb.FoundRequest) { r.Currency = "usd" }},
		"name is empty":     {contract.BadInput, func(r *pb.FoundRequest) { r.Founder = nil }},
		"control character": {contract.BadInput, func(r *pb.FoundRequest) { r.LibraryName = "\x1b[2J" }},
		"100 characters":    {contract.TooLarge, func(r *pb.FoundRequest) { r.Founder.Name = strings.Repeat("é", 101) }},
		"price":             {contract.TooLarge, func(r *pb.FoundRequest) { r.Price = uint32(limits.Max_PRICE) + 1 }},
		"month seed":        {contract.BadInput, func(r *pb.FoundRequest) { r.MonthSeed = r.MonthSeed[1:] }},
		"ML-KEM-768":        {contract.BadInput, func(r *pb.FoundRequest) { r.Founder.EncapsulationKey = Random(9) }},
		"treasury key":      {contract.BadInput, func(r *pb.FoundRequest) { r.TreasuryKey = nil }},
	} {
		p.Refused("found", Changed(p.Founding(), test.change), test.code, cause)
	}
	p.Refused("register", p.Registration(), contract.NotFounded, "")
	Do[pb.FoundResponse](p, "found", p.Founding())
	p.Stranger().Refused("found", p.Founding(), contract.Conflict, "already")
}

func TestAKeyHasOneAccount(t *testing.T) {
	p := NewWorld(t).Reader()
	Equal(t, "account", Do[pb.RegisterResponse](p, "register", p.Registration()).Account, p.Account)
}

func TestRoles(t *testing.T) {
	w := NewWorld(t)
	colleague, third := w.Reader(), w.Reader()
	w.Founder.Refused("setRoles", &pb.SetRolesRequest{Account: w.Founder.Account, Treasurer: true}, contract.Forbidden, "last librarian")
	w.Founder.Refused("setRoles", &pb.SetRolesRequest{Account: w.Founder.Account, Librarian: true}, contract.Forbidden, "last treasurer")

	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: colleague.Account, Librarian: true})
	appoint := &pb.SetRolesRequest{Account: third.Account, Treasurer: true, TreasuryKey: KeysOf(FoundingEpoch)}
	colleague.Refused("setRoles", appoint, contract.Forbidden, "who is a treasurer")
	Do[pb.SetRolesResponse](w.Founder, "setRoles", appoint)
	Equal(t, "she has the treasury key", proto.Equal(third.Treasury().Parcels[0], appoint.TreasuryKey), true)

	Do[pb.SetRolesResponse](colleague, "setRoles", &pb.SetRolesRequest{Account: w.Founder.Account})
	status := w.Founder.Status()
	Equal(t, "the founder is a reader", slices.Equal(status.Member.Roles, []pb.Role{pb.Role_ROLE_READER}), true)
	w.Founder.Refused("getTreasury", &pb.GetTreasuryRequest{}, contract.Forbidden, "treasurer")
}

func TestRolesAndRetiredAlgorithmsChangeOneByOne(t *testing.T) {
	w := NewWorld(t)
	p := w.Librarian()
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account, KeepLibrarian: true, Treasurer: true, TreasuryKey: KeysOf(FoundingEpoch)})
	Equal(t, "with both", len(p.Status().Member.Roles), 3)
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: p.Account, KeepTreasurer: true})
	Equal(t, "roles", fmt.Sprint(p.Status().Member.Roles), "[ROLE_READER ROLE_TREASURER]")

	weak := []enclavepb.SignatureAlgorithm{enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_44}
	strong := []enclavepb.SignatureAlgorithm{enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_87}
	retire := func(before, after []enclavepb.SignatureAlgorithm) string {
		request := &pb.RetireAlgorithmsRequest{Algorithms: after, Before: &pb.RetireAlgorithmsRequest{Algorithms: before}}
		Do[pb.RetireAlgorithmsResponse](w.Founder, "retireAlgorithms", request)
		return w.NewestLogEntry().Text
	}
	retire(nil, weak)
	Equal(t, "retired", retire(nil, strong), "ML-DSA-44, ML-DSA-87")
	Equal(t, "retired", retire(weak, nil), "ML-DSA-87")
}

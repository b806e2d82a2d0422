package library

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func TestFoundingRefusesBadInput(t *testing.T) {
	p := emptyWorld(t).stranger()
	for cause, test := range map[string]struct {
		code   contract.Code
		change func(*pb.FoundRequest)
	}{
		"setup code":        {contract.Forbidden, func(r *pb.FoundRequest) { r.SetupCode = "" }},
		"currency":          {contract.BadInput, func(r *pb.FoundRequest) { r.Currency = "usd" }},
		"name is empty":     {contract.BadInput, func(r *pb.FoundRequest) { r.Founder = nil }},
		"control character": {contract.BadInput, func(r *pb.FoundRequest) { r.LibraryName = "\x1b[2J" }},
		"100 characters":    {contract.TooLarge, func(r *pb.FoundRequest) { r.Founder.Name = strings.Repeat("é", 101) }},
		"price":             {contract.TooLarge, func(r *pb.FoundRequest) { r.Price = maxPrice + 1 }},
		"month seed":        {contract.BadInput, func(r *pb.FoundRequest) { r.MonthSeed = r.MonthSeed[1:] }},
		"ML-KEM-768":        {contract.BadInput, func(r *pb.FoundRequest) { r.Founder.EncapsulationKey = random(9) }},
		"treasury key":      {contract.BadInput, func(r *pb.FoundRequest) { r.TreasuryKey = nil }},
	} {
		p.refused("found", changed(p.founding(), test.change), test.code, cause)
	}
	p.refused("register", p.registration(), contract.NotFounded, "")
	do[pb.FoundResponse](p, "found", p.founding())
	p.stranger().refused("found", p.founding(), contract.Conflict, "already")
}

func TestAKeyHasOneAccount(t *testing.T) {
	p := newWorld(t).reader()
	equal(t, "account", do[pb.RegisterResponse](p, "register", p.registration()).Account, p.account)
}

func TestEverySlipInAnAccountNumberIsCaught(t *testing.T) {
	equal(t, "Damm's example", damm("572"), '4')
	for _, typed := range []string{"1234-5671", "12345671", " 1234 5671\n", "1234–5671", "12.34.56.71"} {
		equal(t, typed, must(parseAccountNumber(typed)), "1234-5671")
	}
	slips := []string{"", "1234-567", "1234-56710", "1234-567x", "12x4-5671", "١٢٣٤"}
	const digits = "12345671"
	for i := range digits {
		for _, other := range "0123456789" {
			slips = append(slips, digits[:i]+string(other)+digits[i+1:])
		}
		if i > 0 {
			slips = append(slips, digits[:i-1]+digits[i:i+1]+digits[i-1:i]+digits[i+1:])
		}
	}
	for _, slip := range slices.DeleteFunc(slips, func(s string) bool { return s == digits }) {
		_, err := parseAccountNumber(slip)
		equal(t, slip, codeOf(err), contract.BadInput)
	}
	newWorld(t).founder.refused("findMember", &pb.FindMemberRequest{Account: "0000-0000"}, contract.NotFound, "0000-0000")
}

func TestRoles(t *testing.T) {
	w := newWorld(t)
	colleague, third := w.reader(), w.reader()
	w.founder.refused("setRoles", &pb.SetRolesRequest{Account: w.founder.account, Treasurer: true}, contract.Forbidden, "last librarian")
	w.founder.refused("setRoles", &pb.SetRolesRequest{Account: w.founder.account, Librarian: true}, contract.Forbidden, "last treasurer")

	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: colleague.account, Librarian: true})
	appoint := &pb.SetRolesRequest{Account: third.account, Treasurer: true, TreasuryKey: keysOf(foundingEpoch)}
	colleague.refused("setRoles", appoint, contract.Forbidden, "who is a treasurer")
	do[pb.SetRolesResponse](w.founder, "setRoles", appoint)
	equal(t, "she has the treasury key", proto.Equal(third.treasury().Parcels[0], appoint.TreasuryKey), true)

	do[pb.SetRolesResponse](colleague, "setRoles", &pb.SetRolesRequest{Account: w.founder.account})
	status := w.founder.status()
	equal(t, "the founder is a reader", slices.Equal(status.Member.Roles, []pb.Role{pb.Role_ROLE_READER}), true)
	w.founder.refused("getTreasury", &pb.GetTreasuryRequest{}, contract.Forbidden, "treasurer")
}

func TestAnActionIDKeepsItsFirstOutcome(t *testing.T) {
	w := newWorld(t)
	colleague, id := w.reader(), random(contract.ActionIDSize)
	outcome := func(p *person) *pb.Outcome {
		return do[pb.GetOutcomeResponse](p, "getOutcome", &pb.GetOutcomeRequest{ActionId: id}).Outcome
	}
	equal(t, "before", outcome(w.founder), nil)
	w.founder.actionID = id
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: colleague.account})
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: colleague.account, Librarian: true})
	equal(t, "roles", len(colleague.status().Member.Roles), 1)
	equal(t, "after", outcome(w.founder).Function, "setRoles")
	equal(t, "for another account", outcome(colleague), nil)
	w.founder.refused("pay", &pb.PayRequest{}, contract.BadInput, "another action")
}

func TestANewerLedgerIsRefused(t *testing.T) {
	w := newWorld(t)
	w.state[libraryKey] = must(proto.Marshal(&pb.LibraryRecord{Version: guardedVersion + 1}))
	w.founder.refused("getStatus", &pb.GetStatusRequest{}, contract.Damaged, "format 3")
}

func FuzzAccountNumber(f *testing.F) {
	f.Add(" " + randomAccountNumber())
	f.Fuzz(func(t *testing.T, typed string) {
		number, err := parseAccountNumber(typed)
		if err != nil {
			equal(t, "code", codeOf(err), contract.BadInput)
			return
		}
		equal(t, "parsed again", must(parseAccountNumber(number)), number)
	})
}

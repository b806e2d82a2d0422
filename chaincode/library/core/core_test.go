package core_test

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library/core"
)

func TestEverySlipInAnAccountNumberIsCaught(t *testing.T) {
	Equal(t, "Damm's example", core.Damm("572"), '4')
	for _, typed := range []string{"1234-5671", "12345671", " 1234 5671\n", "1234–5671", "12.34.56.71"} {
		Equal(t, typed, Must(core.ParseAccountNumber(typed)), "1234-5671")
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
		_, err := core.ParseAccountNumber(slip)
		Equal(t, slip, CodeOf(err), contract.BadInput)
	}
	NewWorld(t).Founder.Refused("findMember", &pb.FindMemberRequest{Account: "0000-0000"}, contract.NotFound, "0000-0000")
}

func TestANewerLedgerIsRefused(t *testing.T) {
	w := NewWorld(t)
	w.State[core.LibraryKey] = Must(proto.Marshal(&pb.LibraryRecord{Version: core.GuardedVersion + 1}))
	w.Founder.Refused("getStatus", &pb.GetStatusRequest{}, contract.Damaged, "format 3")
}

func FuzzAccountNumber(f *testing.F) {
	f.Add(" " + core.RandomAccountNumber())
	f.Fuzz(func(t *testing.T, typed string) {
		number, err := core.ParseAccountNumber(typed)
		if err != nil {
			Equal(t, "code", CodeOf(err), contract.BadInput)
			return
		}
		Equal(t, "parsed again", Must(core.ParseAccountNumber(number)), number)
	})
}

func TestAnUndeclaredEventIsNotLogged(t *testing.T) {
	w := NewWorld(t)
	c := w.Direct()
	c.Account = Must(c.LoadAccount(w.Founder.Account))
	Equal(t, "a declared one", c.Record(&pb.LogEntry{Event: "invited"}), nil)
	Equal(t, "another", fmt.Sprint(c.Record(&pb.LogEntry{Event: "danced"})), `no action in service.proto declares the event "danced"`)
}

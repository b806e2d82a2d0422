package enclave

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/registry"
)

func onlyKey(result *enclavepb.BatchResult) string {
	return slices.Collect(maps.Keys(result.Values))[0]
}

func TestTheLedgerShowsNeitherKeysNorValues(t *testing.T) {
	n := newNetwork(t)
	result := n.invoke(n.write("put account/alice Ishmael; put account/bob Queequeg-of-Rokovoko"))
	for _, secret := range []string{"account", "Ishmael", "Queequeg"} {
		if bytes.Contains(encode(result), []byte(secret)) {
			t.Errorf("%q is visible", secret)
		}
	}
	for _, value := range result.Values {
		if len(value) != 1+12+512+16 || value[0] != 1 {
			t.Errorf("a value has %d bytes and version %d", len(value), value[0])
		}
	}
}

func TestReplay(t *testing.T) {
	n := newNetwork(t)
	request := n.write("put k old")
	first, rerun := n.invoke(request, request), n.invoke(request)
	if !first.Dispositions[1].GetDeferred() {
		t.Fatal("a copy ran in the same batch")
	}
	n.check(n.endorse(first))
	// Every read of the first endorsement is now as it was, so only the marker stands in its way.
	n.want(n.write("delete k"), "")
	wantRefusal(t, n.endorse(first), contract.Replayed, "already")
	wantRefusal(t, n.endorse(rerun), contract.Replayed, "already")

	n.now = n.now.Add(time.Hour)
	copied := n.invoke(request)
	if !bytes.Equal(copied.Dispositions[0].GetSeen(), first.Dispositions[0].GetRun().Receipt) || copied.Endorsement != nil {
		t.Fatal("a copy must name the run that counted, even past its expiry")
	}
	n.want(n.read("get k"), "")
}

func TestAStaleEndorsementConflicts(t *testing.T) {
	for _, steps := range []string{"get k; put other x", "put k blind", "delete k"} {
		n := newNetwork(t)
		for range 2 { // First k is absent, then present.
			stale := n.invoke(n.write(steps))
			n.want(n.write("put k newer"), "")
			wantRefusal(t, n.endorse(stale), contract.Conflict, "changed")
		}
	}
}

func TestWhatWroteNothingCannotCauseAConflict(t *testing.T) {
	n := newNetwork(t)
	result := n.invoke(n.read("get k"), n.write("put k v; refuse"), n.write("put other x"))
	n.want(n.write("put k newer"), "")
	n.check(n.endorse(result))
}

func TestEndorseRefusesWhatTheEnclaveDidNotSign(t *testing.T) {
	n := newNetwork(t)
	resigned := func(alter func(*enclavepb.SignedEndorsement)) func(*enclavepb.BatchResult) {
		return func(result *enclavepb.BatchResult) {
			signed := decode[enclavepb.SignedEndorsement](result.Endorsement)
			alter(signed)
			result.Endorsement = encode(signed)
		}
	}
	for name, test := range map[string]struct {
		alter func(*enclavepb.BatchResult)
		code  contract.Code
	}{
		"altered value": {func(r *enclavepb.BatchResult) { r.Values[onlyKey(r)][20] ^= 1 }, contract.Damaged},
		"missing value": {func(r *enclavepb.BatchResult) { r.Values = nil }, contract.Damaged},
		"empty":         {func(r *enclavepb.BatchResult) { r.Endorsement = nil }, contract.BadInput},
		"another signer": {resigned(func(s *enclavepb.SignedEndorsement) {
			s.Signature = bob.Sign(scope.Fields("endorsement", s.Endorsement))
		}), contract.Forbidden},
		"no markers": {resigned(func(s *enclavepb.SignedEndorsement) {
			endorsement := decode[enclavepb.Endorsement](s.Endorsement)
			endorsement.Markers = nil
			s.Endorsement = encode(endorsement)
		}), contract.Forbidden},
	} {
		t.Run(name, func(t *testing.T) {
			result := n.invoke(n.write("put k v"))
			test.alter(result)
			wantRefusal(t, n.endorse(result), test.code, "")
		})
	}
}

func TestEndorseNeedsTheRegistryAndNoSecret(t *testing.T) {
	n := newNetwork(t)
	first, second := n.invoke(n.write("put a 1")), n.invoke(n.write("put b 2"))
	n.attester.Directory = t.TempDir()
	n.check(n.start())
	n.check(n.endorse(first))
	clear(n.State[registry.Name])
	wantRefusal(t, n.endorse(second), contract.Forbidden, "registered")
}

func TestAnAlteredOrMovedValueDoesNotOpen(t *testing.T) {
	n := newNetwork(t)
	a, b := n.invoke(n.write("put a 1")), n.invoke(n.write("put b 2"))
	n.check(n.endorse(a))
	n.check(n.endorse(b))
	state := n.State[scope.Chaincode]
	state[onlyKey(b)] = slices.Clone(state[onlyKey(a)])
	n.wantRefused(n.read("get b"), contract.Damaged, "moved")
	n.want(n.read("get a"), "1")
	state[onlyKey(a)][20] ^= 1
	n.wantRefused(n.read("get a"), contract.Damaged, "altered")
	n.wantRefused(n.write("ignore a; put c 3"), contract.Damaged, "altered")
}

func TestEndorseChecksTheTime(t *testing.T) {
	for skew, accepted := range map[time.Duration]bool{-61: false, -60: true, 60: true, 61: false} {
		n := newNetwork(t)
		result := n.invoke(n.write("put k v"))
		n.now = n.now.Add(skew * time.Second)
		if err := n.endorse(result); accepted {
			n.check(err)
		} else {
			wantRefusal(t, err, contract.Expired, "clock")
		}
	}
}

func TestAHostAloneCannotTurnTheClockBack(t *testing.T) {
	n := newNetwork(t)
	old, inFlight := n.read(""), n.invoke(n.write("put k v"))
	tick := n.run(&enclavepb.Batch{Tick: true})
	n.check(n.endorse(tick))
	wantRefusal(t, n.endorse(tick), contract.Conflict, "changed")
	n.check(n.endorse(inFlight))

	n.now = n.now.Add(time.Hour)
	ticked := n.now.Unix()
	n.check(n.endorse(n.run(&enclavepb.Batch{Tick: true})))
	n.now = n.now.Add(-time.Hour)
	reply := old.open(n.invoke(old).Dispositions[0].GetReply())
	if reply.Time != ticked || !strings.Contains(reply.GetRefusal().GetMessage(), "expired") {
		t.Fatalf("a host that turned its clock back got %v at %d", reply.Outcome, reply.Time)
	}
}

func TestAHostAloneCannotTickToAnotherTime(t *testing.T) {
	for _, wrong := range []time.Duration{-time.Hour, time.Hour} {
		n := newNetwork(t)
		n.check(n.endorse(n.run(&enclavepb.Batch{Tick: true})))
		n.now = n.now.Add(wrong)
		tick := n.run(&enclavepb.Batch{Tick: true})
		n.now = n.now.Add(-wrong)
		wantRefusal(t, n.endorse(tick), contract.Expired, "clock")
	}
}

func TestALoneTickUndoesAClockThatRanAhead(t *testing.T) {
	const year = 365 * 24 * time.Hour
	n := newNetwork(t)
	n.now = n.now.Add(year)
	n.check(n.endorse(n.run(&enclavepb.Batch{Tick: true})))
	n.now = n.now.Add(-year)
	n.wantRefused(n.write("put k v"), contract.Expired, "expired")

	n.check(n.endorse(n.run(&enclavepb.Batch{Tick: true})))
	n.check(n.endorse(n.invoke(n.write("put k v"))))
	n.want(n.read("get k"), "v")
}

package registry

import (
	"bytes"
	"crypto/mlkem"
	"encoding/base64"
	"encoding/hex"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/fabrictest"
)

var (
	scope       = protocol.Scope{Channel: "test-library", Chaincode: "library"}
	admin       = fabrictest.Identity("Org1", "admin")
	governors   = []protocol.SigningKey{protocol.NewSigningKey([32]byte{1}), protocol.NewSigningKey([32]byte{2})}
	wantRefusal = fabrictest.WantRefusal
)

type candidate struct {
	key      protocol.SigningKey
	claims   *enclavepb.Claims
	attester attestation.Simulation
}

func newCandidate(seed byte) *candidate {
	key := protocol.NewSigningKey([32]byte{0, seed})
	requestKey := protocol.Must(mlkem.NewDecapsulationKey768(bytes.Repeat([]byte{seed}, mlkem.SeedSize)))
	return &candidate{key: key, claims: &enclavepb.Claims{
		Channel: scope.Channel, Chaincode: scope.Chaincode, MspId: "Org1", SigningKey: key.Public,
		RequestKey: requestKey.EncapsulationKey().Bytes(), Governors: [][]byte{governors[0].Public, governors[1].Public},
	}}
}

func (c *candidate) credentials() *enclavepb.Credentials {
	claims := protocol.Must(proto.Marshal(c.claims))
	reportData := scope.ReportData(claims)
	return &enclavepb.Credentials{
		Version: protocol.Version, Claims: claims,
		Evidence: protocol.Must(c.attester.Evidence(reportData)), Signature: c.key.SignRepeatably(reportData),
	}
}

func (c *candidate) admittedBy(signers ...protocol.SigningKey) *enclavepb.Admission {
	var admission enclavepb.Admission
	for _, key := range signers {
		admission.Signatures = append(admission.Signatures, &enclavepb.Signature{
			Algorithm: protocol.MLDSA65, PublicKey: key.Public, Signature: key.Sign(scope.Admission(c.credentials().Claims)),
		})
	}
	return &admission
}

func newPeer() *fabrictest.Peer {
	peer := fabrictest.NewPeer(scope.Channel)
	peer.Chaincodes[Name] = New(Verifiers{attestation.Simulated: attestation.SimulationVerifier{}})
	peer.Version = strings.Repeat("00", 32)
	return peer
}

func proposal(sender []byte, function string, messages ...proto.Message) fabrictest.Proposal {
	p := fabrictest.Proposal{Sender: sender, Chaincode: Name, Function: function}
	for _, message := range messages {
		p.Args = append(p.Args, base64.StdEncoding.AppendEncode(nil, protocol.Must(proto.Marshal(message))))
	}
	return p
}

func register(peer *fabrictest.Peer, messages ...proto.Message) error {
	return peer.Submit(proposal(admin, "registerEnclave", messages...))
}

func isKnown(peer *fabrictest.Peer, c *candidate) bool {
	return string(protocol.Must(peer.Evaluate(proposal(nil, "isRegistered", c.credentials())))) == "true"
}

func TestTheFirstEnclaveFixesTheIdentity(t *testing.T) {
	peer, first := newPeer(), newCandidate(1)
	if isKnown(peer, first) || register(peer, first.credentials()) != nil || !isKnown(peer, first) {
		t.Fatal("registration did not take")
	}
	query := fabrictest.Proposal{Chaincode: Name, Function: "getIdentity", Args: [][]byte{[]byte(scope.Chaincode)}}
	var identity enclavepb.Identity
	err := proto.Unmarshal(protocol.Must(peer.Evaluate(query)), &identity)
	if err != nil || !bytes.Equal(identity.RequestKey, first.claims.RequestKey) || identity.Attestation != "simulated" {
		t.Fatalf("the identity is wrong: %v", err)
	}

	second := newCandidate(2)
	wantRefusal(t, register(peer, second.credentials(), second.admittedBy(governors...)), contract.Forbidden, "request key")
	first.claims.RequestKey = second.claims.RequestKey
	wantRefusal(t, register(peer, first.credentials()), contract.Forbidden, "request key")
}

func TestOnlyTheHostsAdministratorRegisters(t *testing.T) {
	for _, sender := range [][]byte{fabrictest.Identity("Org1", "client"), fabrictest.Identity("Org2", "admin")} {
		err := newPeer().Submit(proposal(sender, "registerEnclave", newCandidate(1).credentials()))
		wantRefusal(t, err, contract.Forbidden, "administrator")
	}
}

func TestUnprovenCredentialsAreRefused(t *testing.T) {
	other := newCandidate(2).credentials()
	for cause, alter := range map[string]func(*fabrictest.Peer, *enclavepb.Credentials){
		"another channel":      func(p *fabrictest.Peer, _ *enclavepb.Credentials) { p.Channel = "other" },
		"committed definition": func(p *fabrictest.Peer, _ *enclavepb.Credentials) { p.Version = "1" },
		`accept "simulated"`:   func(p *fabrictest.Peer, _ *enclavepb.Credentials) { p.Chaincodes[Name] = New(nil) },
		`accept ""`:            func(_ *fabrictest.Peer, c *enclavepb.Credentials) { c.Evidence = nil },
		"other claims":         func(_ *fabrictest.Peer, c *enclavepb.Credentials) { c.Evidence = other.Evidence },
		"did not sign":         func(_ *fabrictest.Peer, c *enclavepb.Credentials) { c.Signature = other.Signature },
	} {
		peer, credentials := newPeer(), newCandidate(1).credentials()
		alter(peer, credentials)
		wantRefusal(t, register(peer, credentials), contract.Forbidden, cause)
	}
}

func TestAFirstEnclaveNeedsARequestKeyAndAGovernor(t *testing.T) {
	keyless, ungoverned := newCandidate(1), newCandidate(1)
	keyless.claims.RequestKey, ungoverned.claims.Governors = nil, nil
	wantRefusal(t, register(newPeer(), keyless.credentials()), contract.BadInput, "first enclave")
	wantRefusal(t, register(newPeer(), ungoverned.credentials()), contract.BadInput, "first enclave")
}

func TestAFurtherEnclaveNeedsEveryGovernor(t *testing.T) {
	peer, first, further, rebel := newPeer(), newCandidate(1), newCandidate(2), newCandidate(3)
	further.claims.RequestKey, rebel.claims.RequestKey, rebel.claims.Governors = nil, nil, [][]byte{rebel.key.Public}
	if err := register(peer, first.credentials()); err != nil {
		t.Fatal(err)
	}
	for _, admission := range []*enclavepb.Admission{
		further.admittedBy(),
		further.admittedBy(governors[0], governors[0]),
		further.admittedBy(governors[0], further.key),
		rebel.admittedBy(governors...),
	} {
		wantRefusal(t, register(peer, further.credentials(), admission), contract.Forbidden, "every governor")
	}
	wantRefusal(t, register(peer, rebel.credentials(), rebel.admittedBy(governors...)), contract.Forbidden, "other governors")
	wantRefusal(t, register(peer, further.credentials(), further.admittedBy(governors...)), contract.Forbidden, "has sent")
	peer.State[Name][transferKey(scope.Chaincode, protocol.KeyID(further.key.Public))] = []byte("posted")
	if err := register(peer, further.credentials(), further.admittedBy(governors...)); err != nil || !isKnown(peer, further) {
		t.Fatalf("the governors' enclave is not in: %v", err)
	}
}

func TestAKnownEnclaveMayShowNewEvidence(t *testing.T) {
	peer, enclave := newPeer(), newCandidate(1)
	for range 2 {
		enclave.attester.Measurement[0]++
		peer.Version = hex.EncodeToString(enclave.attester.Measurement[:])
		if isKnown(peer, enclave) || register(peer, enclave.credentials()) != nil || !isKnown(peer, enclave) {
			t.Fatal("the new measurement did not take")
		}
	}
}

func FuzzRegisterEnclave(f *testing.F) {
	first, further := newCandidate(1), newCandidate(2)
	further.claims.RequestKey = nil
	f.Add(protocol.Must(proto.Marshal(first.credentials())), []byte{})
	f.Add(protocol.Must(proto.Marshal(further.credentials())), protocol.Must(proto.Marshal(further.admittedBy(governors...))))
	peer := newPeer()
	if err := register(peer, first.credentials()); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, credentials, admission []byte) {
		call := proposal(admin, "registerEnclave")
		call.Args = [][]byte{base64.StdEncoding.AppendEncode(nil, credentials), base64.StdEncoding.AppendEncode(nil, admission)}
		if _, err := peer.Evaluate(call); err != nil && strings.HasPrefix(err.Error(), "INTERNAL") {
			t.Fatal(err)
		}
	})
}

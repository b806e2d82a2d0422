package enclave

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/fabrictest"
	"rainforest/chaincode/registry"
)

var secondAdmin = fabrictest.Identity("Org2", "admin")

func asText(message proto.Message) []byte {
	return base64.StdEncoding.AppendEncode(nil, encode(message))
}
func fromText(text []byte) []byte { return protocol.Must(base64.StdEncoding.AppendDecode(nil, text)) }

type newcomer struct {
	config      Config
	credentials []byte
}

func (n *network) apply(measurement byte, obeyed protocol.SigningKey) newcomer {
	config := n.config("Org2", attestation.Simulation{Directory: n.TempDir(), Measurement: [32]byte{measurement}})
	return newcomer{config, protocol.Must(Apply(config, [][]byte{base64.StdEncoding.AppendEncode(nil, obeyed.Public)}))}
}

func (c newcomer) admittedBy(key protocol.SigningKey) []byte {
	message := scope.Admission(decode[enclavepb.Credentials](fromText(c.credentials)).Claims)
	signature := &enclavepb.Signature{Algorithm: protocol.MLDSA65, PublicKey: key.Public, Signature: key.Sign(message)}
	return asText(&enclavepb.Admission{Signatures: []*enclavepb.Signature{signature}})
}

func (n *network) call(sender []byte, chaincode, function string, args ...[]byte) ([]byte, error) {
	proposal := fabrictest.Proposal{Sender: sender, Chaincode: chaincode, Function: function, Args: args}
	result, err := n.Evaluate(proposal)
	if err == nil && chaincode == registry.Name {
		err = n.Submit(proposal)
	}
	return result, err
}

func (n *network) transferTo(c newcomer) []byte {
	return protocol.Must(n.call(admin, scope.Chaincode, "__sendSecret", c.credentials, c.admittedBy(governor)))
}

// switchTo starts the newcomer's enclave in place of the one that runs.
func (n *network) switchTo(c newcomer) { n.Chaincodes[scope.Chaincode] = protocol.Must(New(c.config)) }

func TestASecondEnclaveGetsTheSecretAndRunsTheSameState(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put k v"), "")
	second := n.apply(0, governor)
	protocol.Must(n.call(admin, registry.Name, "postTransfer", n.transferTo(second)))

	n.switchTo(second)
	_, err := n.evaluate("__invoke", "batch", nil)
	wantRefusal(t, err, contract.Unavailable, "keys")
	protocol.Must(n.call(secondAdmin, registry.Name, "registerEnclave", second.credentials))
	transfer := protocol.Must(n.call(secondAdmin, registry.Name, "getTransfer", second.credentials))
	protocol.Must(n.call(secondAdmin, scope.Chaincode, "__receiveSecret", transfer))

	n.switchTo(second)
	if !bytes.Equal(protocol.Must(n.initEnclave(secondAdmin)), second.credentials) {
		t.Fatal("its credentials changed")
	}
	n.want(n.write("get k; put k w"), "v")
	n.check(n.start())
	n.want(n.read("get k"), "w")
}

func TestTheSecretGoesOnlyToAnAdmittedTwin(t *testing.T) {
	n := newNetwork(t)
	twin, otherCode, disobedient := n.apply(0, governor), n.apply(1, governor), n.apply(0, bob)
	for cause, args := range map[string][][]byte{
		"same build":           {otherCode.credentials, otherCode.admittedBy(governor)},
		"governor's signature": {twin.credentials, twin.admittedBy(bob)},
		"every governor":       {twin.credentials, disobedient.admittedBy(governor)},
		"other governors":      {disobedient.credentials, disobedient.admittedBy(governor)},
	} {
		_, err := n.call(admin, scope.Chaincode, "__sendSecret", args...)
		wantRefusal(t, err, contract.Forbidden, cause)
	}
	_, err := n.call(relay, scope.Chaincode, "__sendSecret", twin.credentials, twin.admittedBy(governor))
	wantRefusal(t, err, contract.Forbidden, "administrator")
}

func TestAForgedOrStrayTransferIsRefused(t *testing.T) {
	n := newNetwork(t)
	second, third := n.apply(0, governor), n.apply(0, governor)
	altered := decode[enclavepb.Transfer](fromText(n.transferTo(second)))
	altered.BoxedSecret[20] ^= 1
	ofAnotherLibrary := newNetwork(t).transferTo(second)
	for _, transfer := range [][]byte{asText(altered), ofAnotherLibrary} {
		_, err := n.call(admin, registry.Name, "postTransfer", transfer)
		wantRefusal(t, err, contract.Forbidden, "No registered enclave")
	}
	refused := map[string][]byte{"did not sign": asText(altered), "another enclave": n.transferTo(third), "request key": ofAnotherLibrary}
	n.switchTo(second)
	for cause, transfer := range refused {
		_, err := n.call(secondAdmin, scope.Chaincode, "__receiveSecret", transfer)
		wantRefusal(t, err, contract.Forbidden, cause)
	}
}

// FuzzAdministration expects any text to be taken or refused by name, by each function that an administrator calls.
func FuzzAdministration(f *testing.F) {
	n := newNetwork(f)
	second := n.apply(0, governor)
	transfer := n.transferTo(second)
	for _, text := range [][]byte{second.credentials, transfer} {
		f.Add(fromText(text), fromText(second.admittedBy(governor)))
	}
	n.Chaincodes["second"] = protocol.Must(New(second.config))
	f.Fuzz(func(t *testing.T, first, next []byte) {
		one := [][]byte{base64.StdEncoding.AppendEncode(nil, first)}
		two := append(one, base64.StdEncoding.AppendEncode(nil, next))
		for _, proposal := range []fabrictest.Proposal{
			{Sender: admin, Chaincode: scope.Chaincode, Function: "__sendSecret", Args: two},
			{Sender: secondAdmin, Chaincode: "second", Function: "__receiveSecret", Args: one},
			{Sender: secondAdmin, Chaincode: registry.Name, Function: "registerEnclave", Args: two},
			{Sender: admin, Chaincode: registry.Name, Function: "postTransfer", Args: one},
			{Sender: admin, Chaincode: registry.Name, Function: "getTransfer", Args: one},
		} {
			if _, err := n.Evaluate(proposal); err != nil && !isNamedRefusal.MatchString(err.Error()) {
				t.Errorf("%s: %v", proposal.Function, err)
			}
		}
	})
}

var isNamedRefusal = regexp.MustCompile(`^(BAD_INPUT|FORBIDDEN): `)

func TestTheRulesMayRefuseAnEnclaveThatTheGovernorsAdmit(t *testing.T) {
	n := newNetwork(t)
	n.want(n.write("put closed yes"), "")
	second := n.apply(0, governor)
	_, err := n.call(admin, scope.Chaincode, "__sendSecret", second.credentials, second.admittedBy(governor))
	wantRefusal(t, err, contract.NeedsApproval, "closed")
	_, err = n.call(secondAdmin, registry.Name, "registerEnclave", second.credentials, second.admittedBy(governor))
	wantRefusal(t, err, contract.Forbidden, "No registered enclave has sent")
}

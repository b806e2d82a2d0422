package enclave

import (
	"bytes"
	"crypto/mlkem"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/attestation"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/fabrictest"
	"rainforest/chaincode/registry"
)

var (
	scope       = protocol.Scope{Channel: "test-library", Chaincode: "library"}
	admin       = fabrictest.Identity("Org1", "admin")
	relay       = fabrictest.Identity("Org1", "client")
	alice       = protocol.NewSigningKey([32]byte{1})
	bob         = protocol.NewSigningKey([32]byte{2})
	governor    = protocol.NewSigningKey([32]byte{3})
	verifiers   = registry.Verifiers{attestation.Simulated: attestation.SimulationVerifier{}}
	wantRefusal = fabrictest.WantRefusal
)

// scripted is a contract whose functions "write", "read" and "public" run the steps in their arguments.
type scripted struct{}

func (scripted) Kind(function string) contract.Kind {
	return map[string]contract.Kind{"write": contract.Write, "read": contract.Read, "public": contract.Public}[function]
}

func (scripted) Admits(call contract.Call, _ []byte) error {
	if closed, err := call.Get("closed"); closed == nil {
		return err
	}
	return contract.Refuse(contract.NeedsApproval, "The door is closed.")
}

func (scripted) Run(call contract.Call, request contract.Request) (result []byte, err error) {
	for step := range strings.SplitSeq(string(request.Arguments), ";") {
		words := append(strings.Fields(step), "", "", "")
		var output []byte
		switch key, value := words[1], words[2]; words[0] {
		case "get":
			output, err = call.Get(key)
		case "rare":
			output, err = call.GetRare(key)
		case "once":
			if output, err = call.GetRare(key); output != nil {
				return output, err
			}
		case "ignore":
			_, _ = call.Get(key)
		case "put":
			err = call.Put(key, []byte(value))
		case "fill":
			err = call.Put(key, make([]byte, protocol.Must(strconv.Atoi(value))))
		case "delete":
			err = call.Delete(key)
		case "seal":
			var keyID, sealed []byte
			if keyID, sealed, err = call.SealName(value); err == nil {
				err = call.Put(key, append(keyID, sealed...))
			}
		case "open":
			stored := protocol.Must(call.Get(key))
			var name string
			name, err = call.OpenName(stored[:sha256.Size], stored[sha256.Size:])
			output = []byte(name)
		case "forget":
			call.ForgetNameKey(protocol.Must(call.Get(key))[:sha256.Size])
		case "notarize":
			output, err = call.Notarize(key, []byte(value))
		case "notary":
			output = call.NotaryKey()
		case "witnesses":
			var keys [][]byte
			keys, err = call.Witnesses()
			output = bytes.Join(keys, nil)
		case "witness":
			_, output, err = call.Witness(contract.Fields(key))
		case "caller":
			for _, signer := range call.Caller() {
				output = append(output, signer.KeyID...)
			}
		case "refuse":
			err = contract.Refuse(contract.NotFound, "No such thing.")
		case "fail":
			err = errors.New(key)
		case "panic":
			panic(key)
		}
		if err != nil {
			return nil, err
		}
		result = append(result, output...)
	}
	return result, nil
}

// network is a peer with a registry and an enclave.
type network struct {
	testing.TB
	*fabrictest.Peer
	attester   attestation.Simulation
	now        time.Time
	requestKey *mlkem.EncapsulationKey768
}

func bareNetwork(t testing.TB) *network {
	n := &network{TB: t, Peer: fabrictest.NewPeer(scope.Channel), now: time.Unix(1_800_000_000, 0)}
	n.attester.Directory = t.TempDir()
	n.Chaincodes[registry.Name] = registry.New(verifiers)
	n.check(n.start())
	return n
}

func newNetwork(t testing.TB) *network {
	n := bareNetwork(t)
	n.provision()
	return n
}

func (n *network) check(err error) {
	n.Helper()
	if err != nil {
		n.Fatal(err)
	}
}

func (n *network) start() (err error) {
	n.Version = hex.EncodeToString(n.attester.Measurement[:])
	n.Chaincodes[scope.Chaincode], err = New(n.config("Org1", n.attester))
	return err
}

func (n *network) config(mspID string, attester attestation.Simulation) Config {
	return Config{
		Scope: scope, MSPID: mspID, Directory: attester.Directory, Attester: attester, Verifiers: verifiers,
		Contract: scripted{}, Clock: func() time.Time { return n.now },
	}
}

func (n *network) initEnclave(sender []byte, governors ...[]byte) ([]byte, error) {
	proposal := fabrictest.Proposal{Sender: sender, Chaincode: scope.Chaincode, Function: "__initEnclave"}
	for _, key := range governors {
		proposal.Args = append(proposal.Args, base64.StdEncoding.AppendEncode(nil, key))
	}
	return n.Evaluate(proposal)
}

func (n *network) register(credentials []byte) error {
	return n.Submit(fabrictest.Proposal{
		Sender: admin, Chaincode: registry.Name, Function: "registerEnclave", Args: [][]byte{credentials},
	})
}

func (n *network) provision() (credentials []byte) {
	n.Helper()
	credentials, err := n.initEnclave(admin, governor.Public)
	n.check(err)
	n.check(n.register(credentials))
	n.requestKey = protocol.Must(mlkem.NewEncapsulationKey768(claimsOf(credentials).RequestKey))
	return credentials
}

func claimsOf(text []byte) *enclavepb.Claims {
	credentials := decode[enclavepb.Credentials](protocol.Must(base64.StdEncoding.AppendDecode(nil, text)))
	return decode[enclavepb.Claims](credentials.Claims)
}

func decode[T any, Message interface {
	*T
	proto.Message
}](encoded []byte) Message {
	message := Message(new(T))
	return protocol.Must(message, proto.Unmarshal(encoded, message))
}

func (n *network) evaluate(function, field string, input []byte) ([]byte, error) {
	return n.Evaluate(fabrictest.Proposal{
		Sender: relay, Chaincode: scope.Chaincode, Function: function, Transient: map[string][]byte{field: input},
	})
}

func (n *network) run(batch *enclavepb.Batch) *enclavepb.BatchResult {
	n.Helper()
	result, err := n.evaluate("__invoke", "batch", encode(batch))
	n.check(err)
	return decode[enclavepb.BatchResult](result)
}

func (n *network) invoke(requests ...*draft) *enclavepb.BatchResult {
	n.Helper()
	return n.invokeWith(&enclavepb.Batch{}, requests...)
}

func (n *network) invokeWith(batch *enclavepb.Batch, requests ...*draft) *enclavepb.BatchResult {
	n.Helper()
	for _, request := range requests {
		batch.Requests = append(batch.Requests, request.sealed())
	}
	return n.run(batch)
}

func (n *network) endorse(result *enclavepb.BatchResult) error {
	return n.Submit(fabrictest.Proposal{
		Sender: relay, Chaincode: scope.Chaincode, Function: "__endorse",
		Args: [][]byte{result.Endorsement}, Transient: result.Values,
	})
}

func (n *network) release(run *enclavepb.Run) ([]byte, error) {
	released, err := n.evaluate("__release", "runs", encode(&enclavepb.HeldRuns{Runs: []*enclavepb.Run{run}}))
	if err != nil {
		return nil, err
	}
	return decode[enclavepb.ReleasedReplies](released).Replies[0], nil
}

func (n *network) query(function, steps string) (string, error) {
	n.Helper()
	reply, err := n.evaluate("__query", "query", encode(&enclavepb.PublicQuery{Function: function, Arguments: []byte(steps)}))
	n.check(err)
	return n.outcome(decode[enclavepb.Reply](reply))
}

// outcome also checks that the reply tells the time, whatever else it says.
func (n *network) outcome(reply *enclavepb.Reply) (string, error) {
	n.Helper()
	if reply.Time < n.now.Unix() {
		n.Fatalf("the reply's time is %d at %d", reply.Time, n.now.Unix())
	}
	return string(reply.GetResult()), errorOf(reply.GetRefusal())
}

func errorOf(refusal *enclavepb.Refusal) error {
	if refusal == nil {
		return nil
	}
	return contract.Refuse(contract.Code(refusal.Code), "%s", refusal.Message)
}

// send runs one request, commits what it writes, and returns its outcome.
func (n *network) send(request *draft) (string, error) {
	n.Helper()
	result := n.invoke(request)
	reply := result.Dispositions[0].GetReply()
	if run := result.Dispositions[0].GetRun(); run != nil {
		n.check(n.endorse(result))
		reply = run.Reply
	}
	return n.outcome(request.open(reply))
}

func (n *network) want(request *draft, result string) {
	n.Helper()
	if got, err := n.send(request); err != nil || got != result {
		n.Fatalf("got %q and %v, want %q", got, err, result)
	}
}

func (n *network) wantRefused(request *draft, code contract.Code, cause string) {
	n.Helper()
	_, err := n.send(request)
	wantRefusal(n, err, code, cause)
}

// draft is a client's request, which a test may alter before it is sealed.
type draft struct {
	envelope
	kemCiphertext, sendKey []byte
}

func (n *network) unsigned(function, steps string) *draft {
	sharedSecret, kemCiphertext := n.requestKey.Encapsulate()
	d := &draft{kemCiphertext: kemCiphertext}
	d.scope, d.function, d.id = scope, function, protocol.Hash(scope.Fields("request-id", kemCiphertext))
	d.sendKey, d.replyKey = channelKeys(scope, sharedSecret, d.id)
	d.request.Arguments, d.request.ExpiresAt = []byte(steps), n.now.Unix()+120
	if function == "write" {
		d.request.ActionId = randomBytes(contract.ActionIDSize)
	}
	return d
}

func (n *network) write(steps string) *draft { return n.unsigned("write", steps).signedBy(alice) }
func (n *network) read(steps string) *draft  { return n.unsigned("read", steps).signedBy(alice) }

func (d *draft) signedBy(keys ...protocol.SigningKey) *draft {
	for _, key := range keys {
		signature := &enclavepb.Signature{Algorithm: protocol.MLDSA65, PublicKey: key.Public, Signature: key.Sign(d.action())}
		d.request.Signatures = append(d.request.Signatures, signature)
	}
	return d
}

func (d *draft) sealed() []byte { return d.sealing(encode(&d.request)) }

func (d *draft) sealing(plaintext []byte) []byte {
	ciphertext := newGCM(d.sendKey).Seal(nil, make([]byte, nonceSize), plaintext, d.context())
	return encode(&enclavepb.SealedRequest{
		Version: protocol.Version, Function: d.function, KemCiphertext: d.kemCiphertext, Ciphertext: ciphertext,
	})
}

func (v *envelope) open(encoded []byte) *enclavepb.Reply {
	sealed := decode[enclavepb.SealedReply](encoded)
	return decode[enclavepb.Reply](protocol.Must(newGCM(v.replyKey).Open(nil, sealed.Nonce, sealed.Ciphertext, v.context())))
}

package enclave

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cloudflare/circl/sign/schemes"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/gen/enclavepb"
)

func TestCallerListsTheSigners(t *testing.T) {
	n := newNetwork(t)
	both := slices.Concat(protocol.KeyID(alice.Public), protocol.KeyID(bob.Public))
	n.want(n.unsigned("read", "caller").signedBy(alice, bob), string(both))
	n.want(n.unsigned("read", "caller"), "")
}

func TestSignatureCoversTheWholeAction(t *testing.T) {
	n := newNetwork(t)
	signedIn := func(other protocol.Scope) func(*draft) {
		return func(d *draft) {
			d.scope, d.request.Signatures = other, nil
			d.signedBy(alice).scope = scope
		}
	}
	for name, alter := range map[string]func(*draft){
		"signature": func(d *draft) { d.request.Signatures[0].Signature[0] ^= 1 },
		"key":       func(d *draft) { d.request.Signatures[0].PublicKey = bob.Public },
		"short key": func(d *draft) { d.request.Signatures[0].PublicKey = alice.Public[1:] },
		"second":    func(d *draft) { d.signedBy(bob).request.Signatures[1].Signature = nil },
		"arguments": func(d *draft) { d.request.Arguments = []byte("put k w") },
		"action id": func(d *draft) { d.request.ActionId[0] ^= 1 },
		"expiry":    func(d *draft) { d.request.ExpiresAt++ },
		"library":   signedIn(protocol.Scope{Channel: "other", Chaincode: scope.Chaincode}),
		"chaincode": signedIn(protocol.Scope{Channel: scope.Channel, Chaincode: "other"}),
		"function": func(d *draft) {
			d.function, d.request.Signatures = "read", nil
			d.signedBy(alice).function = "write"
		},
		"request id": func(d *draft) {
			other := n.unsigned("write", "")
			d.id, d.kemCiphertext, d.sendKey, d.replyKey = other.id, other.kemCiphertext, other.sendKey, other.replyKey
		},
	} {
		t.Run(name, func(t *testing.T) {
			request := n.write("put k v")
			alter(request)
			_, err := n.send(request)
			wantRefusal(t, err, contract.Forbidden, "signature")
		})
	}
}

func TestMisshapenRequestsAreRefused(t *testing.T) {
	n := newNetwork(t)
	withActionID := func(function string, size int) *draft {
		d := n.unsigned(function, "")
		d.request.ActionId = make([]byte, size)
		return d.signedBy(alice)
	}
	n.wantRefused(withActionID("write", 0), contract.BadInput, "action id")
	n.wantRefused(withActionID("write", 17), contract.BadInput, "action id")
	n.wantRefused(withActionID("read", 16), contract.BadInput, "action id")
	n.wantRefused(n.unsigned("public", ""), contract.BadInput, "no sealed function")
	n.wantRefused(n.unsigned("missing", ""), contract.BadInput, "no sealed function")
	n.wantRefused(n.read("").signedBy(alice), contract.BadInput, "twice")
	n.wantRefused(n.read("").signedBy(slices.Repeat([]protocol.SigningKey{bob}, maxSigners)...), contract.TooLarge, "signatures")
	unknown := n.read("")
	unknown.request.Signatures[0].Algorithm = 99
	n.wantRefused(unknown, contract.BadInput, "algorithm")
}

func TestExpiry(t *testing.T) {
	n := newNetwork(t)
	expiringIn := func(seconds int64) *draft {
		d := n.unsigned("write", "put k v")
		d.request.ExpiresAt = n.now.Unix() + seconds
		return d.signedBy(alice)
	}
	n.wantRefused(expiringIn(-1), contract.Expired, "expired")
	n.wantRefused(expiringIn(601), contract.Expired, "10 minutes")
	n.want(expiringIn(0), "")
	n.want(expiringIn(600), "")
}

func TestARequestThatDoesNotOpenSparesItsBatch(t *testing.T) {
	n := newNetwork(t)
	altered := func(alter func(*enclavepb.SealedRequest)) []byte {
		sealed := decode[enclavepb.SealedRequest](n.write("put k bad").sealed())
		alter(sealed)
		return encode(sealed)
	}
	bad := [][]byte{
		nil,
		[]byte("no protocol buffer"),
		n.write("").sealing([]byte("no protocol buffer")),
		altered(func(s *enclavepb.SealedRequest) { s.Version++ }),
		altered(func(s *enclavepb.SealedRequest) { s.Function = "read" }),
		altered(func(s *enclavepb.SealedRequest) { s.KemCiphertext[0] ^= 1 }),
		altered(func(s *enclavepb.SealedRequest) { s.KemCiphertext = nil }),
		altered(func(s *enclavepb.SealedRequest) { s.Ciphertext[0] ^= 1 }),
		n.unsigned(strings.Repeat("f", maxFunctionName+1), "").sealed(),
	}
	result := n.run(&enclavepb.Batch{Requests: append(bad, n.write("put k good").sealed())})
	for _, disposition := range result.Dispositions[:len(bad)] {
		wantRefusal(t, errorOf(disposition.GetUnopened()), contract.BadInput, "sealed request")
	}
	n.check(n.endorse(result))
	n.want(n.read("get k"), "good")
}

func TestRepliesAndValuesFillTheirBuckets(t *testing.T) {
	for size := 0; size < 3*bucketStep; size++ {
		content := make([]byte, size)
		reply := encodePadded(&enclavepb.Reply{Outcome: &enclavepb.Reply_Result{Result: content}})
		value := padValue(content)
		if len(reply) != bucket(len(reply)) || len(value) != bucket(len(value)) || len(unpadValue(value)) != size {
			t.Fatalf("%d bytes gave a reply of %d and a value of %d", size, len(reply), len(value))
		}
	}
	for size, want := range map[int]int{0: 512, 512: 512, 513: 1024, 8192: 8192, 8193: 16384, 16385: 24576} {
		if bucket(size) != want {
			t.Errorf("bucket(%d) = %d, want %d", size, bucket(size), want)
		}
	}
}

func TestARetryAnswersUnderAFreshNonce(t *testing.T) {
	n := newNetwork(t)
	result := n.invoke(slices.Repeat([]*draft{n.read("")}, 2)...)
	first, second := result.Dispositions[0].GetReply(), result.Dispositions[1].GetReply()
	if bytes.Equal(decode[enclavepb.SealedReply](first).Nonce, decode[enclavepb.SealedReply](second).Nonce) {
		t.Fatal("the nonce was used twice")
	}
}

// The client's tests hold its end to the same file: it sealed the request, and this package the reply.
func TestKnownAnswers(t *testing.T) {
	var known struct {
		MasterSecret, RequestKey, NotaryKey, KeyID, SealedRequest, SealedReply, Notice, StoredValue []byte
		LedgerKey                                                                                   string
	}
	n := bareNetwork(t)
	n.check(json.Unmarshal(protocol.Must(os.ReadFile("testdata/known-answers.json")), &known))
	secrets := &enclavepb.Secrets{SigningSeed: make([]byte, 32), TransferSeed: make([]byte, 64), MasterSecret: known.MasterSecret}
	keys := newKeys(scope, secrets)
	if !bytes.Equal(keys.shared.request.EncapsulationKey().Bytes(), known.RequestKey) ||
		!bytes.Equal(keys.shared.notary.Public, known.NotaryKey) || keys.ledgerKey("whale") != known.LedgerKey {
		t.Error("the master secret gives other keys")
	}
	if value, ok := keys.valueBox(known.LedgerKey).open(known.StoredValue); !ok || string(unpadValue(value)) != "Ishmael" {
		t.Error("the stored value does not open")
	}

	request, err := openEnvelope(keys, known.SealedRequest)
	n.check(err)
	signers, err := request.admit(contract.Write, time.Unix(1_800_000_000, 0))
	n.check(err)
	if string(request.request.Arguments) != "put whale Ishmael" || !bytes.Equal(signers[0].KeyID, known.KeyID) {
		t.Error("the request reads differently")
	}
	if reply := request.open(known.SealedReply); string(reply.GetResult()) != "done" {
		t.Error("the reply reads differently")
	}
	notice := decode[enclavepb.Notice](known.Notice)
	if !protocol.Verify(known.NotaryKey, scope.Fields("notice", []byte("shelf"), notice.Payload), notice.Signature) {
		t.Error("the notice does not verify")
	}
}

func TestARequestMayBearAnyAccountAlgorithm(t *testing.T) {
	n := newNetwork(t)
	for number, name := range enclavepb.SignatureAlgorithm_name {
		algorithm := enclavepb.SignatureAlgorithm(number)
		scheme := schemes.ByName(strings.ReplaceAll(strings.TrimPrefix(name, "SIGNATURE_ALGORITHM_"), "_", "-"))
		// The small sets take seconds to sign, and differ from the fast ones only in their numbers.
		if number == 0 || strings.HasSuffix(name, "S") {
			continue
		}
		public, private := scheme.DeriveKey(make([]byte, scheme.SeedSize()))
		key := protocol.Must(public.MarshalBinary())
		request := n.unsigned("read", "caller")
		signed := &enclavepb.Signature{Algorithm: algorithm, PublicKey: key, Signature: scheme.Sign(private, request.action(), nil)}
		request.request.Signatures = append(request.request.Signatures, signed)
		n.want(request, string(protocol.KeyIDUnder(algorithm, key)))
		signed.Signature[0] ^= 1
		n.wantRefused(request, contract.Forbidden, "signature")
	}
}

func TestAnEnclaveWitnessesUnderItsRegisteredKeyAndOnlyWhatIsCommitted(t *testing.T) {
	n := newNetwork(t)
	key, signature := protocol.Must(n.send(n.read("witnesses"))), protocol.Must(n.send(n.read("witness pin")))
	if !protocol.Verify([]byte(key), contract.Fields("pin"), []byte(signature)) {
		t.Error("the registered key did not sign")
	}
	n.wantRefused(n.write("witness pin"), contract.Internal, "fault")
	n.wantRefused(n.read("witness rainforest/enclave/v1/endorsement"), contract.Internal, "fault")
}

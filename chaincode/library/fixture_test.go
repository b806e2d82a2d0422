package library

import (
	"bytes"
	"cmp"
	"crypto/mlkem"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

const (
	testLibrary = "library-under-test"
	testCode    = "the-setup-code"
	testPrice   = 999
)

// world is a library on in-memory state, with a clock that tests move.
type world struct {
	*testing.T
	state   map[string][]byte
	now     time.Time
	founder *person
}

// memoryCall stands in for the enclave. Signatures are its concern, so here one is just key ‖ message.
type memoryCall struct {
	state   map[string][]byte
	signers []contract.Signer
	now     time.Time
	kind    contract.Kind
}

func (m *memoryCall) Get(key string) ([]byte, error)     { return m.state[key], nil }
func (m *memoryCall) GetRare(key string) ([]byte, error) { return m.Get(key) }
func (m *memoryCall) Caller() []contract.Signer          { return m.signers }
func (m *memoryCall) Now() time.Time                     { return m.now }
func (m *memoryCall) LibraryID() string                  { return testLibrary }
func (m *memoryCall) NotaryKey() []byte                  { return []byte("notary") }

func (m *memoryCall) Notarize(_ string, payload []byte) ([]byte, error) { return payload, nil }

func (m *memoryCall) Witnesses() ([][]byte, error) {
	return [][]byte{make([]byte, mldsa65.PublicKeySize)}, nil
}

func (m *memoryCall) Witness(message []byte) (key, signature []byte, err error) {
	return nil, message, nil
}

func (m *memoryCall) Put(key string, value []byte) error {
	if m.kind != contract.Write || len(value) == 0 {
		return fmt.Errorf("the enclave would refuse to write %s", key)
	}
	m.state[key] = value
	return nil
}

func (m *memoryCall) Delete(key string) error {
	delete(m.state, key)
	return nil
}

type person struct {
	*world
	keyID     []byte
	kem       *mlkem.DecapsulationKey768
	account   string
	algorithm enclavepb.SignatureAlgorithm
	// actionID, if set, is used for her requests in place of a fresh one.
	actionID []byte
	// cosigner, if set, signs her requests after her.
	cosigner *person
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func random(size int) []byte {
	value := make([]byte, size)
	rand.Read(value)
	return value
}

func emptyWorld(t *testing.T) *world {
	return &world{T: t, state: map[string][]byte{}, now: time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)}
}

func newWorld(t *testing.T) *world {
	w := emptyWorld(t)
	w.founder = w.stranger()
	w.founder.account = do[pb.FoundResponse](w.founder, "found", w.founder.founding()).Account
	return w
}

func (w *world) stranger() *person {
	return &person{world: w, keyID: random(32), kem: must(mlkem.GenerateKey768())}
}

func (w *world) reader() *person {
	p := w.stranger()
	p.account = do[pb.RegisterResponse](p, "register", p.registration()).Account
	return p
}

func (p *person) registration() *pb.RegisterRequest {
	return &pb.RegisterRequest{Name: "A Member", EncapsulationKey: p.kem.EncapsulationKey().Bytes()}
}

func (p *person) founding() *pb.FoundRequest {
	return &pb.FoundRequest{
		SetupCode: testCode, LibraryName: "Canopy", Currency: "USD", Price: testPrice,
		MonthSeed: random(seedSize), Founder: p.registration(), TreasuryKey: anyParcel(),
	}
}

func anyParcel() *pb.Parcel {
	return &pb.Parcel{Version: parcelVersion, KemCiphertext: random(mlkem.CiphertextSize768), Ciphertext: random(48)}
}

func (p *person) sign(message []byte) []byte { return append(bytes.Clone(p.keyID), message...) }

func (p *person) with(cosigner *person) *person {
	both := *p
	both.cosigner = cosigner
	return &both
}

// send runs one request, and keeps its writes only if it succeeds.
func (p *person) send(function string, arguments []byte) ([]byte, error) {
	codeHash := sha256.Sum256([]byte(testCode))
	rules := New(Config{SetupCodeHash: codeHash[:]})
	enclave := &memoryCall{state: maps.Clone(p.state), now: p.now, kind: rules.Kind(function)}
	for signer := p; signer != nil && signer.keyID != nil; signer = signer.cosigner {
		verify := func(message, signature []byte) bool { return bytes.Equal(signer.sign(message), signature) }
		enclave.signers = append(enclave.signers, contract.Signer{KeyID: signer.keyID, Algorithm: cmp.Or(signer.algorithm, defaultAlgorithm), Verify: verify})
	}
	actionID := p.actionID
	if actionID == nil {
		actionID = random(contract.ActionIDSize)
	}
	result, err := rules.Run(enclave, contract.Request{Function: function, Arguments: arguments, ActionID: actionID})
	if err == nil {
		p.state = enclave.state
	}
	return result, err
}

func decode[T any, M message[T]](encoded []byte) M {
	decoded := M(new(T))
	must(0, proto.Unmarshal(encoded, decoded))
	return decoded
}

// do expects a request to succeed.
func do[T any, Response message[T]](p *person, function string, request proto.Message) Response {
	p.Helper()
	result, err := p.send(function, must(proto.Marshal(request)))
	if err != nil {
		p.Fatalf("%s: %v", function, err)
	}
	return decode[T, Response](result)
}

func codeOf(err error) contract.Code {
	if refusal, ok := errors.AsType[*contract.Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

// refused expects a refusal with the code, whose message holds the cause.
func (p *person) refused(function string, request proto.Message, code contract.Code, cause string) {
	p.Helper()
	_, err := p.send(function, must(proto.Marshal(request)))
	if codeOf(err) != code || !strings.Contains(err.Error(), cause) {
		p.Errorf("%s: got %v, want %s with %q", function, err, code, cause)
	}
}

func changed[M proto.Message](original M, change func(M)) M {
	clone := proto.CloneOf(original)
	change(clone)
	return clone
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (p *person) status() *pb.GetStatusResponse {
	p.Helper()
	return do[pb.GetStatusResponse](p, "getStatus", &pb.GetStatusRequest{})
}

func (p *person) access() *pb.Access {
	p.Helper()
	parcel := do[pb.GetAccessResponse](p, "getAccess", &pb.GetAccessRequest{}).Access
	aead := must(parcelCipher(must(p.kem.Decapsulate(parcel.KemCiphertext)), testLibrary, "access", parcel.KemCiphertext))
	return decode[pb.Access](must(aead.Open(nil, make([]byte, aead.NonceSize()), parcel.Ciphertext, nil)))
}

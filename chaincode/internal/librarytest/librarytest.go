// Package librarytest is the one fixture for the tests of the rules: a whole library on in-memory state.
// [NewWorld] founds one, [Do] expects an action to succeed, and [Person.Refused] expects a refusal.
package librarytest

import (
	"bytes"
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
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
	"rainforest/chaincode/library"
	"rainforest/chaincode/library/core"
)

// Direct is a call outside any request.
func (w *World) Direct() *core.Call {
	return &core.Call{Call: &memoryCall{records: w.State, at: w.Now, kind: contract.Write}}
}

const (
	TestLibrary = "library-under-test"
	testCode    = "the-setup-code"
	TestPrice   = 999
)

// What a client knows of the formats, stated apart from the rules so that a change to either shows.
const (
	SeedSize         = 32
	DepositIDSize    = 16
	locatorSize      = 32
	FoundingEpoch    = 1
	DefaultAlgorithm = enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_65
	Day              = 24 * time.Hour
)

var codeHash = sha256.Sum256([]byte(testCode))

// Rules is the contract under test.
var Rules = library.New(library.Config{SetupCodeHash: codeHash[:]})

// World is a library on in-memory state, with a clock that tests move.
type World struct {
	*testing.T
	State map[string][]byte
	// NameKeys stands for the keys outside the ledger. Here the name itself lies under each key's id.
	NameKeys map[string]string
	Now      time.Time
	Founder  *Person
}

// memoryCall stands in for the enclave. Signatures are its concern, so here one is just key ‖ message.
type memoryCall struct {
	records  map[string][]byte
	nameKeys map[string]string
	signers  []contract.Signer
	at       time.Time
	kind     contract.Kind
}

func (m *memoryCall) Get(key string) ([]byte, error)     { return m.records[key], nil }
func (m *memoryCall) GetRare(key string) ([]byte, error) { return m.Get(key) }
func (m *memoryCall) Caller() []contract.Signer          { return m.signers }
func (m *memoryCall) Now() time.Time                     { return m.at }
func (m *memoryCall) LibraryID() string                  { return TestLibrary }
func (m *memoryCall) NotaryKey() []byte                  { return []byte("notary") }

func (m *memoryCall) KeyID(publicKey []byte) []byte { return publicKey[:sha256.Size] }

func (m *memoryCall) Notarize(_ string, payload []byte) ([]byte, error) { return payload, nil }

func (m *memoryCall) Witnesses() ([][]byte, error) {
	return [][]byte{make([]byte, mldsa65.PublicKeySize)}, nil
}

func (m *memoryCall) Witness(message []byte) (key, signature []byte, err error) {
	return nil, message, nil
}

func (m *memoryCall) SealName(name string) (keyID, sealed []byte, err error) {
	keyID = Random(sha256.Size)
	m.nameKeys[string(keyID)] = name
	return keyID, []byte("box"), nil
}

func (m *memoryCall) OpenName(keyID, _ []byte) (string, error) {
	if m.kind != contract.Read {
		return "", errors.New("the enclave would refuse to open a name")
	}
	return m.nameKeys[string(keyID)], nil
}

func (m *memoryCall) ForgetNameKey(keyID []byte) { delete(m.nameKeys, string(keyID)) }

func (m *memoryCall) Put(key string, value []byte) error {
	if m.kind != contract.Write || len(value) == 0 {
		return fmt.Errorf("the enclave would refuse to write %s", key)
	}
	m.records[key] = value
	return nil
}

func (m *memoryCall) Delete(key string) error {
	delete(m.records, key)
	return nil
}

type Person struct {
	*World
	KeyID     []byte
	KEM       *mlkem.DecapsulationKey768
	Account   string
	algorithm enclavepb.SignatureAlgorithm
	// ActionID, if set, is used for her requests in place of a fresh one.
	ActionID []byte
	// cosigner, if set, signs her requests after her.
	cosigner *Person
}

func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Random(size int) []byte {
	value := make([]byte, size)
	rand.Read(value)
	return value
}

func EmptyWorld(t *testing.T) *World {
	return &World{T: t, State: map[string][]byte{}, NameKeys: map[string]string{}, Now: time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)}
}

func NewWorld(t *testing.T) *World {
	w := EmptyWorld(t)
	w.Founder = w.Stranger()
	w.Founder.Account = Do[pb.FoundResponse](w.Founder, "found", w.Founder.Founding()).Account
	return w
}

func (w *World) Stranger() *Person {
	return &Person{World: w, KeyID: Random(32), KEM: Must(mlkem.GenerateKey768())}
}

func (w *World) Reader() *Person {
	p := w.Stranger()
	p.Account = Do[pb.RegisterResponse](p, "register", p.Registration()).Account
	return p
}

func (p *Person) Registration() *pb.RegisterRequest {
	return &pb.RegisterRequest{Name: "A Member", EncapsulationKey: p.KEM.EncapsulationKey().Bytes()}
}

func (p *Person) Founding() *pb.FoundRequest {
	return &pb.FoundRequest{
		SetupCode: testCode, LibraryName: "Canopy", Currency: "USD", Price: TestPrice,
		MonthSeed: Random(SeedSize), Founder: p.Registration(), TreasuryKey: AnyParcel(), TreasuryInbox: anyInbox(),
	}
}

func AnyParcel() *pb.Parcel {
	return &pb.Parcel{Version: core.ParcelVersion, KemCiphertext: Random(mlkem.CiphertextSize768), Ciphertext: Random(48)}
}

func (p *Person) Sign(message []byte) []byte { return append(bytes.Clone(p.KeyID), message...) }

func (p *Person) With(cosigner *Person) *Person {
	both := *p
	both.cosigner = cosigner
	return &both
}

// Enclave is what a request that she signs runs on.
func (p *Person) Enclave(records map[string][]byte, kind contract.Kind) contract.Call {
	enclave := &memoryCall{records: records, nameKeys: p.NameKeys, at: p.Now, kind: kind}
	for signer := p; signer != nil && signer.KeyID != nil; signer = signer.cosigner {
		verify := func(message, signature []byte) bool { return bytes.Equal(signer.Sign(message), signature) }
		enclave.signers = append(enclave.signers, contract.Signer{KeyID: signer.KeyID, Algorithm: cmp.Or(signer.algorithm, DefaultAlgorithm), Verify: verify})
	}
	return enclave
}

// Send runs one request, and keeps its writes only if it succeeds.
func (p *Person) Send(function string, arguments []byte) ([]byte, error) {
	records, actionID := maps.Clone(p.State), p.ActionID
	if actionID == nil {
		actionID = Random(contract.ActionIDSize)
	}
	result, err := Rules.Run(p.Enclave(records, Rules.Kind(function)), contract.Request{Function: function, Arguments: arguments, ActionID: actionID})
	if err == nil {
		p.State = records
	}
	return result, err
}

type encodable[T any] interface {
	*T
	proto.Message
}

func Decode[T any, M encodable[T]](encoded []byte) M {
	decoded := M(new(T))
	Must(0, proto.Unmarshal(encoded, decoded))
	return decoded
}

// Do expects a request to succeed.
func Do[T any, Response encodable[T]](p *Person, function string, request proto.Message) Response {
	p.Helper()
	result, err := p.Send(function, Must(proto.Marshal(request)))
	if err != nil {
		p.Fatalf("%s: %v", function, err)
	}
	return Decode[T, Response](result)
}

func CodeOf(err error) contract.Code {
	if refusal, ok := errors.AsType[*contract.Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

// Refused expects a refusal with the code, whose message holds the cause.
func (p *Person) Refused(function string, request proto.Message, code contract.Code, cause string) {
	p.Helper()
	_, err := p.Send(function, Must(proto.Marshal(request)))
	if CodeOf(err) != code || !strings.Contains(err.Error(), cause) {
		p.Errorf("%s: got %v, want %s with %q", function, err, code, cause)
	}
}

func Changed[M proto.Message](original M, change func(M)) M {
	clone := proto.CloneOf(original)
	change(clone)
	return clone
}

func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (p *Person) Status() *pb.GetStatusResponse {
	p.Helper()
	return Do[pb.GetStatusResponse](p, "getStatus", &pb.GetStatusRequest{})
}

func (p *Person) Access() *pb.Access {
	p.Helper()
	parcel := Do[pb.GetAccessResponse](p, "getAccess", &pb.GetAccessRequest{}).Access
	return Decode[pb.Access](Must(p.open(parcel, "access")))
}

func (p *Person) open(parcel *pb.Parcel, purpose string) ([]byte, error) {
	info := contract.Fields("rainforest-parcel-v1", []byte(TestLibrary), []byte(purpose), parcel.KemCiphertext)
	key := Must(hkdf.Key(sha256.New, Must(p.KEM.Decapsulate(parcel.KemCiphertext)), nil, string(info), core.KeySize))
	aead := Must(cipher.NewGCM(Must(aes.NewCipher(key))))
	return aead.Open(nil, make([]byte, aead.NonceSize()), parcel.Ciphertext, nil)
}

func (p *Person) Try(function string, request proto.Message) error {
	_, err := p.Send(function, Must(proto.Marshal(request)))
	return err
}

func (w *World) NewestLogEntry() *pb.LogEntry {
	return Do[pb.GetLogResponse](w.Founder, "getLog", &pb.GetLogRequest{}).Entries[0]
}

func (w *World) On(date string) *World {
	w.Now = Must(time.Parse(time.DateOnly, date)).Add(12 * time.Hour)
	return w
}

func (w *World) DueDate() string {
	return time.Unix(w.Founder.Status().Facts.DueAt, 0).UTC().Format(time.DateOnly)
}

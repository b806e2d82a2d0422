package threshold

import (
	"bytes"
	"crypto"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
)

const (
	deadline                                     = 2000
	senderAt, lengthAt, bodyAt                   = 2, 69, 73
	epochAt, thresholdAt, firstNameAt, entrySize = 65, 69, 72, 1 + len("librarian 0") + 1312 + 1184
)

// A Python model of the specification made the transcript, for a 2-of-3 committee.
type model struct {
	KeyTranscript
	Roster, KeyReceipt, KeyID, SigningReceipt, Signature, NextKey []byte
	S1, Handover                                                  [][]byte
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(t *testing.T) (m model, key *Key, pin Pin) {
	t.Helper()
	if err := json.Unmarshal(must(os.ReadFile("../testdata/threshold_transcript.json")), &m); err != nil {
		t.Fatal(err)
	}
	key, pin, err := must(ParseRoster(m.Roster)).Finish(0, m.KeyTranscript)
	if err != nil {
		t.Fatal(err)
	}
	return m, key, pin
}

func termsOf(key *Key) Terms {
	return Terms{Mu: key.Mu(Action, []byte("approve")), Deadline: deadline, Counter: 1, Excluded: 0b010}
}

func patched(data []byte, at int, values ...byte) []byte {
	changed := slices.Clone(data)
	copy(changed[at:], values)
	return changed
}

func flipped(data []byte, at int) []byte { return patched(data, at, data[at]^1) }

func bodyOf(wire []byte) []byte { return wire[bodyAt : len(wire)-mldsa44.SignatureSize] }

func resigned(wire, body []byte) []byte {
	seed := hash("identity-key", bytes.Repeat(wire[senderAt:senderAt+1], hashSize))
	_, secret := mldsa44.NewKeyFromSeed(&seed)
	unsigned := slices.Concat(wire[:lengthAt], u32(uint32(len(body))), body)
	digest := hash("envelope", unsigned)
	return append(unsigned, must(secret.Sign(nil, fields("signed", digest[:]), crypto.Hash(0)))...)
}

func with(wires [][]byte, index int, wire []byte) [][]byte {
	changed := slices.Clone(wires)
	changed[index] = wire
	return changed
}

func expect(t *testing.T, what string, got, want error) {
	t.Helper()
	var gotBlame, wantBlame *Misbehaviour
	if got != want && !(errors.As(got, &gotBlame) && errors.As(want, &wantBlame) && *gotBlame == *wantBlame) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheModelsTranscript(t *testing.T) {
	m, key, pin := load(t)
	roster := key.Roster
	witness, _ := mldsa65.NewKeyFromSeed(&[32]byte{})
	if must(WitnessesHash(1, [][]byte{witness.Bytes()})) != roster.Witnesses {
		t.Error("the witnesses' hash differs")
	}
	slices.Reverse(m.K2)
	if must(roster.KeyPin(0, m.KeyTranscript)) != pin || !bytes.Equal(ReceiptMessage(roster.Library, pin), m.KeyReceipt) {
		t.Error("the key's pin differs")
	}
	if key.ID != Hash(m.KeyID) {
		t.Error("the key's id differs")
	}
	pin, signers, err := key.SigningPin(termsOf(key), m.S1)
	if err != nil || !slices.Equal(signers, []int{0, 2}) || !bytes.Equal(ReceiptMessage(roster.Library, pin), m.SigningReceipt) {
		t.Errorf("the line-up's pin differs: %v, %v", signers, err)
	}
	message := []byte("approve")
	if !key.Verify(Action, message, m.Signature) || key.Verify(File, message, m.Signature) || key.Verify(Action, message[1:], m.Signature) {
		t.Error("the signature is not for this action alone")
	}
}

func TestInvalidRostersAndWitnesses(t *testing.T) {
	m, _, _ := load(t)
	keysAt := firstNameAt + len("librarian 0")
	for what, roster := range map[string][]byte{
		"epoch 0":          patched(m.Roster, epochAt, 0),
		"1 of 3":           patched(m.Roster, thresholdAt, 1),
		"4 of 3":           patched(m.Roster, thresholdAt, 4),
		"2 of 7":           patched(m.Roster, thresholdAt, 2, 7),
		"a repeated name":  patched(m.Roster, keysAt-1, '1'),
		"a line break":     patched(m.Roster, firstNameAt, '\n'),
		"a reversed name":  patched(m.Roster, firstNameAt, []byte("\u202e")...),
		"bad UTF-8":        patched(m.Roster, firstNameAt, 0xFF),
		"a repeated key":   patched(m.Roster, keysAt, m.Roster[keysAt+entrySize:][:1312]...),
		"a bad ML-KEM key": patched(m.Roster, keysAt+1312, 0xFF, 0xFF),
	} {
		_, err := ParseRoster(roster)
		expect(t, what, err, ErrRoster)
	}
	_, err := ParseRoster(patched(m.Roster, 0, 2))
	expect(t, "version 2", err, ErrVersion)
	_, err = ParseRoster(append(m.Roster, 0))
	expect(t, "a further byte", err, ErrFormat)

	a, b := make([]byte, mldsa65.PublicKeySize), bytes.Repeat([]byte{1}, mldsa65.PublicKeySize)
	for quorum, keys := range map[int][][]byte{0: {}, 1: {a, b}, 2: {a, a}, 3: {a, b}} {
		_, err := WitnessesHash(quorum, keys)
		expect(t, "witnesses", err, ErrRoster)
	}
}

func TestFaultsInKeyGeneration(t *testing.T) {
	m, key, _ := load(t)
	lie := func(wires [][]byte, sender int) [][]byte {
		return with(wires, sender, resigned(wires[sender], flipped(bodyOf(wires[sender]), 0)))
	}
	for what, c := range map[string]struct {
		transcript KeyTranscript
		want       error
	}{
		"a missing member":   {KeyTranscript{m.K1[1:], m.K2, m.K3, m.K4}, ErrRound},
		"a repeated member":  {KeyTranscript{with(m.K1, 0, m.K1[1]), m.K2, m.K3, m.K4}, ErrRound},
		"swapped rounds":     {KeyTranscript{m.K2, m.K1, m.K3, m.K4}, ErrEnvelope},
		"another view":       {KeyTranscript{lie(m.K1, 1), m.K2, m.K3, m.K4}, ErrEnvelope},
		"a wrong coin":       {KeyTranscript{m.K1, lie(m.K2, 2), m.K3, m.K4}, &Misbehaviour{2, "a coin that contradicts its commitment"}},
		"holders who differ": {KeyTranscript{m.K1, m.K2, lie(m.K3, 1), m.K4}, ErrDisagreement},
		"a wrong image":      {KeyTranscript{m.K1, m.K2, m.K3, lie(m.K4, 1)}, &Misbehaviour{1, "an image that contradicts its commitment"}},
		"a short body":       {KeyTranscript{m.K1, m.K2, m.K3, with(m.K4, 1, resigned(m.K4[1], nil))}, &Misbehaviour{1, "a body of the wrong length"}},
	} {
		_, _, err := key.Roster.Finish(0, c.transcript)
		expect(t, what, err, c.want)
	}
	_, err := key.Roster.KeyPin(1, m.KeyTranscript)
	expect(t, "another counter", err, ErrEnvelope)
}

func TestFaultsInALineUp(t *testing.T) {
	m, key, _ := load(t)
	terms := termsOf(key)
	for what, c := range map[string]struct {
		terms Terms
		s1    [][]byte
		want  error
	}{
		"short":             {terms, m.S1[:1], ErrRound},
		"long":              {terms, append(m.S1, m.S1[0]), ErrRound},
		"repeated":          {terms, with(m.S1, 1, m.S1[0]), ErrRound},
		"excluded":          {terms, with(m.S1, 1, resigned(patched(m.S1[1], senderAt, 1), bodyOf(m.S1[1]))), ErrRound},
		"for a file":        {Terms{key.Mu(File, []byte("approve")), deadline, 1, 0b010}, m.S1, ErrEnvelope},
		"a later deadline":  {Terms{terms.Mu, deadline + 1, 1, 0b010}, m.S1, ErrEnvelope},
		"a ninth run":       {Terms{terms.Mu, deadline, RunsPerApproval, 0b010}, m.S1, ErrRequest},
		"too few remain":    {Terms{terms.Mu, deadline, 1, 0b011}, m.S1, ErrRequest},
		"excludes a fourth": {Terms{terms.Mu, deadline, 1, 0b1000}, m.S1, ErrRequest},
	} {
		_, _, err := key.SigningPin(c.terms, c.s1)
		expect(t, what, err, c.want)
	}
}

func TestHandover(t *testing.T) {
	m, key, _ := load(t)
	next, byPresent, byNext := must(ParseKey(m.NextKey)), m.Handover[0], m.Handover[1]
	elsewhere := must(ParseKey(flipped(m.NextKey, 6)))
	expect(t, "both signatures", VerifyHandover(key, next, deadline, byPresent, byNext), nil)
	expect(t, "the present key alone", VerifyHandover(key, next, deadline, byPresent, byPresent), ErrSignature)
	expect(t, "the next key alone", VerifyHandover(key, next, deadline, byNext, byNext), ErrSignature)
	expect(t, "a later expiry", VerifyHandover(key, next, deadline+1, byPresent, byNext), ErrSignature)
	expect(t, "backwards", VerifyHandover(next, key, deadline, byNext, byPresent), ErrRoster)
	expect(t, "another library", VerifyHandover(key, elsewhere, deadline, byPresent, byNext), ErrRoster)
	expect(t, "epoch 2 as the first", VerifyHandover(nil, next, deadline, nil, byNext), ErrRoster)
	expect(t, "a first key that did not sign", VerifyHandover(nil, key, deadline, nil, byPresent), ErrSignature)
}

func TestDamageIsRefusedAndBlamesNobody(t *testing.T) {
	m, key, _ := load(t)
	random := rand.New(rand.NewPCG(1, 2))
	damage := func(data []byte) []byte {
		at := random.IntN([]int{bodyAt, len(data)}[random.IntN(2)])
		return [][]byte{data[:at], append(slices.Clone(data), 0), patched(data, at, data[at]^1<<random.IntN(8))}[random.IntN(3)]
	}
	for range 300 {
		var blame *Misbehaviour
		if _, _, err := key.SigningPin(termsOf(key), with(m.S1, 0, damage(m.S1[0]))); err == nil || errors.As(err, &blame) {
			t.Fatalf("a damaged envelope gave %v", err)
		}
		if other, err := ParseKey(damage(key.Bytes)); err == nil && other.ID == key.ID {
			t.Fatal("a damaged key kept its id")
		}
	}
}

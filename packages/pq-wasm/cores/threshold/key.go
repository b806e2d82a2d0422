package threshold

import (
	"crypto/sha3"
	"math/bits"
	"slices"

	"rainforest/cores"
)

// Key is a committee's. Its ID is the hash of Bytes, and PublicKey is an ordinary ML-DSA-44 key.
type Key struct {
	Bytes, PublicKey []byte
	ID               Hash
	Roster           *Roster
}

// ParseKey reads the Bytes of a key that Finish gave. It does not show that the members made the key.
func ParseKey(data []byte) (*Key, error) {
	r := newReader(data)
	rosterBytes := r.field()
	if r.err != nil {
		return nil, r.err
	}
	roster, err := ParseRoster(rosterBytes)
	if err != nil {
		return nil, err
	}
	publicKey, err := cores.ThresholdPublicKey(slices.Concat(u8(roster.T), u8(len(roster.Members)), r.rest))
	if err != nil {
		return nil, err
	}
	return &Key{data, publicKey, hash("key", data), roster}, nil
}

// Purpose is the FIPS 204 context of a committee's signature, so no file can pass for an action.
type Purpose struct{ context string }

var (
	File     = Purpose{""}
	Action   = Purpose{prefix + "action"}
	Handover = Purpose{prefix + "handover"}
)

func (k *Key) Verify(purpose Purpose, message, signature []byte) bool {
	return verify(k.PublicKey, message, []byte(purpose.context), signature)
}

const muSize = 64

// Mu is the message representative of FIPS 204.
func (k *Key) Mu(purpose Purpose, message []byte) [muSize]byte {
	head := slices.Concat(sha3.SumSHAKE256(k.PublicKey, muSize), u8(0), u8(len(purpose.context)), []byte(purpose.context))
	return [muSize]byte(sha3.SumSHAKE256(append(head, message...), muSize))
}

// RunsPerApproval is how many runs one consent covers.
const RunsPerApproval = 8

// Terms define a signing run under a key.
type Terms struct {
	Mu       [muSize]byte
	Deadline uint64 // Unix seconds, which the caller compares with its clock
	Counter  uint32
	Excluded uint8 // bit i for member i
}

func (k *Key) start(terms Terms) (p replay, allowed set, err error) {
	roster := k.Roster
	allowed = roster.everyone() &^ terms.Excluded
	if terms.Counter >= RunsPerApproval || terms.Excluded > roster.everyone() || bits.OnesCount8(allowed) < roster.T {
		return replay{}, 0, ErrRequest
	}
	run := hash("sign", k.ID[:], terms.Mu[:], u32(terms.Counter), u64(terms.Deadline), []byte{terms.Excluded})
	return replay{roster, Pin{run, run}}, allowed, nil
}

// CheckApproval checks one member's S1 envelope.
func (k *Key) CheckApproval(terms Terms, member int, s1 []byte) error {
	p, allowed, err := k.start(terms)
	if err != nil {
		return err
	}
	if !has(allowed, member) {
		return ErrRound
	}
	return p.check(kindS1, member, s1, oneHash)
}

// SigningPin checks a line-up's S1 envelopes, and names its members.
func (k *Key) SigningPin(terms Terms, s1 [][]byte) (pin Pin, signers []int, err error) {
	p, allowed, err := k.start(terms)
	if err != nil {
		return Pin{}, nil, err
	}
	round, err := p.round(kindS1, s1, k.Roster.T, allowed, oneHash)
	if err != nil {
		return Pin{}, nil, err
	}
	for _, message := range round {
		signers = append(signers, message.sender)
	}
	return p.Pin, signers, nil
}

// HandoverMessage is what the present key and the next both sign. For a first committee, present is nil.
func HandoverMessage(present *Key, next *Key, expiry uint64) ([]byte, error) {
	roster := next.Roster
	presentID, library, epoch := Hash{}, roster.Library, uint32(0)
	if present != nil {
		presentID, library, epoch = present.ID, present.Roster.Library, present.Roster.Epoch
	}
	if roster.Library != library || roster.Epoch != epoch+1 {
		return nil, ErrRoster
	}
	return slices.Concat(u8(version), library[:], u32(roster.Epoch), presentID[:], roster.Fingerprint[:], next.ID[:], next.PublicKey, u64(expiry)), nil
}

// VerifyHandover checks both signatures, or only the next key's for a first committee. The caller checks the expiry.
func VerifyHandover(present *Key, next *Key, expiry uint64, presentSignature, nextSignature []byte) error {
	message, err := HandoverMessage(present, next, expiry)
	if err != nil {
		return err
	}
	if !next.Verify(Handover, message, nextSignature) || present != nil && !present.Verify(Handover, message, presentSignature) {
		return ErrSignature
	}
	return nil
}

// Package threshold checks what a committee's members send, as docs/specifications/threshold.md specifies it. It handles no
// secret and keeps no state.
//
// Roster.KeyPin and Key.SigningPin give what a ledger pins, Roster.Finish gives a committee's key, and Key.Verify
// and VerifyHandover check what it signs. Results may point into the arguments.
package threshold

import (
	"crypto/sha3"
	"encoding/binary"
	"errors"
	"fmt"

	"rainforest/cores"
)

// These refusals prove nothing against a member.
var (
	ErrVersion      = errors.New("the threshold format version is unknown")
	ErrFormat       = cores.ErrThresholdFormat
	ErrRoster       = errors.New("the roster is invalid, or does not follow the present one")
	ErrEnvelope     = errors.New("an envelope is not signed for this round, run and view")
	ErrRound        = errors.New("a sender is missing, repeated or has no part in the round")
	ErrDisagreement = errors.New("the holders of a share disagree about it")
	ErrRequest      = errors.New("the terms of the run are invalid")
	ErrSignature    = errors.New("the committee did not sign this")
)

// Misbehaviour names a member who signed what no honest member sends.
type Misbehaviour struct {
	Member int
	Fault  string
}

func (m *Misbehaviour) Error() string { return fmt.Sprintf("member %d signed %s", m.Member, m.Fault) }

const (
	version  = 1
	hashSize = 32
	prefix   = "rainforest/threshold/v1/"
)

// Hash is also the type of the ids of libraries, keys and runs.
type Hash = [hashSize]byte

func u8(value int) []byte     { return []byte{byte(value)} }
func u32(value uint32) []byte { return binary.LittleEndian.AppendUint32(nil, value) }
func u64(value uint64) []byte { return binary.LittleEndian.AppendUint64(nil, value) }

func fields(purpose string, parts ...[]byte) []byte {
	var joined []byte
	for _, part := range append([][]byte{[]byte(prefix + purpose)}, parts...) {
		joined = append(binary.LittleEndian.AppendUint32(joined, uint32(len(part))), part...)
	}
	return joined
}

func hash(purpose string, parts ...[]byte) Hash {
	return Hash(sha3.SumSHAKE256(fields(purpose, parts...), hashSize))
}

// A reader keeps its first error, and gives nothing or zeros from then on.
type reader struct {
	rest []byte
	err  error
}

func newReader(data []byte) *reader {
	r := &reader{rest: data}
	if r.byte() != version && r.err == nil {
		r.err = ErrVersion
	}
	return r
}

func (r *reader) take(size int) []byte {
	if r.err == nil && (size < 0 || size > len(r.rest)) {
		r.err = ErrFormat
	}
	if r.err != nil {
		return nil
	}
	taken := r.rest[:size:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) hash() (value Hash) {
	copy(value[:], r.take(hashSize))
	return value
}

func (r *reader) byte() byte {
	var value [1]byte
	copy(value[:], r.take(len(value)))
	return value[0]
}

func (r *reader) uint32() uint32 {
	var value [4]byte
	copy(value[:], r.take(len(value)))
	return binary.LittleEndian.Uint32(value[:])
}

func (r *reader) field() []byte { return r.take(int(r.uint32())) }

func (r *reader) end() error {
	if r.err == nil && len(r.rest) > 0 {
		return ErrFormat
	}
	return r.err
}

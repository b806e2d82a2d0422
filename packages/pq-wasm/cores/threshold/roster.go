package threshold

import (
	"crypto/mlkem"
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cloudflare/circl/sign/mldsa/mldsa44"
	"github.com/cloudflare/circl/sign/mldsa/mldsa65"

	"rainforest/cores"
)

type Member struct {
	Name                string
	IdentityKey, KEMKey []byte
}

// IsValid reports whether a roster can hold the member.
func (m Member) IsValid() bool {
	_, err := mlkem.NewEncapsulationKey768(m.KEMKey)
	return err == nil && len(m.IdentityKey) == mldsa44.PublicKeySize && len(m.Name) <= math.MaxUint8 && isName(m.Name)
}

// MakeRoster lists valid members in the order given.
func MakeRoster(library, witnesses Hash, epoch uint32, t int, members []Member) (*Roster, error) {
	data := slices.Concat(u8(version), library[:], witnesses[:], u32(epoch), u8(t), u8(len(members)))
	for _, member := range members {
		data = slices.Concat(data, u8(len(member.Name)), []byte(member.Name), member.IdentityKey, member.KEMKey)
	}
	return ParseRoster(data)
}

// Roster comes from ParseRoster. The caller compares Library, Witnesses and Epoch with its own.
type Roster struct {
	Bytes                           []byte
	Fingerprint, Library, Witnesses Hash
	Epoch                           uint32
	T                               int
	Members                         []Member
}

func ParseRoster(data []byte) (*Roster, error) {
	r := newReader(data)
	roster := &Roster{Bytes: data, Library: r.hash(), Witnesses: r.hash(), Epoch: r.uint32()}
	t, n := r.byte(), r.byte()
	if r.err == nil && (!cores.ThresholdSupports(t, n) || roster.Epoch == 0) {
		return nil, ErrRoster
	}
	var names, keys [][]byte
	for range n {
		name, identity, kem := r.take(int(r.byte())), r.take(mldsa44.PublicKeySize), r.take(mlkem.EncapsulationKeySize768)
		roster.Members = append(roster.Members, Member{string(name), identity, kem})
		names, keys = append(names, name), append(keys, identity, kem)
	}
	if err := r.end(); err != nil {
		return nil, err
	}
	if !distinct(names) || !distinct(keys) {
		return nil, ErrRoster
	}
	for _, member := range roster.Members {
		if !member.IsValid() {
			return nil, ErrRoster
		}
	}
	roster.T, roster.Fingerprint = int(t), hash("roster", data)
	return roster, nil
}

func isName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
}

func distinct(items [][]byte) bool {
	seen := map[string]bool{}
	for _, item := range items {
		seen[string(item)] = true
	}
	return len(seen) == len(items)
}

// WitnessesHash is what a roster holds of the witnesses' ML-DSA-65 keys and their quorum.
func WitnessesHash(quorum int, keys [][]byte) (Hash, error) {
	valid := len(keys) <= math.MaxUint8 && quorum > len(keys)/2 && quorum <= len(keys) && distinct(keys)
	for _, key := range keys {
		valid = valid && len(key) == mldsa65.PublicKeySize
	}
	if !valid {
		return Hash{}, ErrRoster
	}
	return hash("witnesses", append([][]byte{u8(quorum)}, keys...)...), nil
}

// A set has bit i for member i.
type set = uint8

func has(members set, member int) bool { return members>>member&1 == 1 }
func leaderOf(subset set) int          { return bits.TrailingZeros8(subset) }

func (r *Roster) everyone() set { return 1<<len(r.Members) - 1 }

func (r *Roster) subsets(keep func(subset set) bool) (kept []set) {
	for subset := range r.everyone() + 1 {
		if bits.OnesCount8(subset) == len(r.Members)-r.T+1 && keep(subset) {
			kept = append(kept, subset)
		}
	}
	return kept
}

func (r *Roster) allSubsets() []set { return r.subsets(func(set) bool { return true }) }

func (r *Roster) heldBy(member int) []set {
	return r.subsets(func(subset set) bool { return has(subset, member) })
}

func (r *Roster) ledBy(member int) []set {
	return r.subsets(func(subset set) bool { return leaderOf(subset) == member })
}

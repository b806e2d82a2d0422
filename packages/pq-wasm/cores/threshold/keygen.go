package threshold

import (
	"crypto/mlkem"
	"slices"

	"rainforest/cores"
)

// KeyTranscript holds each round's broadcasts, one from every member, in any order.
type KeyTranscript struct{ K1, K2, K3, K4 [][]byte }

type keyReplay struct {
	replay
	rho         Hash
	imageHashes map[set]Hash
}

func (p *keyReplay) fromEveryone(kind byte, wires [][]byte, bodySize func(sender int) int) ([]broadcast, error) {
	return p.round(kind, wires, len(p.roster.Members), p.roster.everyone(), bodySize)
}

func (r *Roster) sizeOfK3(sender int) int { return hashSize * len(r.heldBy(sender)) }
func (r *Roster) sizeOfK4(sender int) int { return cores.ThresholdImageSize * len(r.ledBy(sender)) }

func (p *keyReplay) tossCoins(k1, k2 [][]byte) error {
	commitments, err := p.fromEveryone(kindK1, k1, oneHash)
	if err != nil {
		return err
	}
	coins, err := p.fromEveryone(kindK2, k2, oneHash)
	if err != nil {
		return err
	}
	parts := [][]byte{p.Run[:]}
	for member, coin := range coins {
		if hash("coin", p.Run[:], u8(member), coin.body) != Hash(commitments[member].body) {
			return &Misbehaviour{member, "a coin that contradicts its commitment"}
		}
		parts = append(parts, coin.body)
	}
	joint := hash("joint", parts...)
	p.rho = hash("rho", joint[:])
	return nil
}

func (p *keyReplay) agreeOnImages(k3 [][]byte) error {
	round, err := p.fromEveryone(kindK3, k3, p.roster.sizeOfK3)
	if err != nil {
		return err
	}
	for member, message := range round {
		for i, subset := range p.roster.heldBy(member) {
			claimed := Hash(message.body[i*hashSize:])
			if agreed, seen := p.imageHashes[subset]; seen && agreed != claimed {
				return ErrDisagreement
			}
			p.imageHashes[subset] = claimed
		}
	}
	return nil
}

func (p *keyReplay) openImages(k4 [][]byte) (images []byte, err error) {
	const size = cores.ThresholdImageSize
	round, err := p.fromEveryone(kindK4, k4, p.roster.sizeOfK4)
	if err != nil {
		return nil, err
	}
	for _, subset := range p.roster.allSubsets() {
		leader := leaderOf(subset)
		image := round[leader].body[slices.Index(p.roster.ledBy(leader), subset)*size:][:size]
		if hash("image", p.Run[:], []byte{subset}, image) != p.imageHashes[subset] {
			return nil, &Misbehaviour{leader, "an image that contradicts its commitment"}
		}
		if !cores.ThresholdAreImages(image) {
			return nil, &Misbehaviour{leader, "a coefficient that is out of range"}
		}
		images = append(images, image...)
	}
	return images, nil
}

func (r *Roster) startKey(counter uint32) *keyReplay {
	run := hash("keygen", r.Fingerprint[:], u32(counter))
	return &keyReplay{replay: replay{r, Pin{run, run}}, imageHashes: map[set]Hash{}}
}

// CheckKeyBroadcast checks one member's envelope for the round after the earlier ones, of which there are at most three.
func (r *Roster) CheckKeyBroadcast(counter uint32, earlier [][][]byte, member int, wire []byte) error {
	p, sizes := r.startKey(counter), []func(int) int{oneHash, oneHash, r.sizeOfK3, r.sizeOfK4}
	for i, wires := range earlier {
		if _, err := p.fromEveryone(kindK1+byte(i), wires, sizes[i]); err != nil {
			return err
		}
	}
	return p.check(kindK1+byte(len(earlier)), member, wire, sizes[len(earlier)])
}

// CheckSeals demands one signed seal for each other holder of each subset that the member leads. Only its recipient can open one.
func (r *Roster) CheckSeals(counter uint32, member int, wires [][]byte) error {
	p, owed := r.startKey(counter), map[route]bool{}
	for _, subset := range r.ledBy(member) {
		for recipient := range r.Members {
			if recipient != member && has(subset, recipient) {
				owed[route{byte(recipient), subset}] = true
			}
		}
	}
	if len(wires) != len(owed) {
		return ErrRound
	}
	for _, wire := range wires {
		seal, to, err := p.openAddressed(kindSeal, wire)
		switch {
		case err != nil:
			return err
		case seal.sender != member || !owed[to]:
			return ErrRound
		case len(seal.body) != mlkem.CiphertextSize768+hashSize:
			return &Misbehaviour{member, "a seal of the wrong length"}
		}
		delete(owed, to)
	}
	return nil
}

func (r *Roster) replayToK3(counter uint32, transcript KeyTranscript) (*keyReplay, error) {
	p := r.startKey(counter)
	if err := p.tossCoins(transcript.K1, transcript.K2); err != nil {
		return nil, err
	}
	return p, p.agreeOnImages(transcript.K3)
}

// KeyPin checks the first three rounds of a key generation.
func (r *Roster) KeyPin(counter uint32, transcript KeyTranscript) (Pin, error) {
	p, err := r.replayToK3(counter, transcript)
	if err != nil {
		return Pin{}, err
	}
	return p.Pin, nil
}

// Finish checks all four rounds. The caller accepts the key only if it has pinned this very pin.
func (r *Roster) Finish(counter uint32, transcript KeyTranscript) (*Key, Pin, error) {
	p, err := r.replayToK3(counter, transcript)
	if err != nil {
		return nil, Pin{}, err
	}
	pin := p.Pin
	images, err := p.openImages(transcript.K4)
	if err != nil {
		return nil, Pin{}, err
	}
	key, err := ParseKey(slices.Concat(u8(version), u32(uint32(len(r.Bytes))), r.Bytes, p.rho[:], images))
	return key, pin, err
}

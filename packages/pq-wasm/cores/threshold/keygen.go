package threshold

import (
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
	round, err := p.fromEveryone(kindK3, k3, func(sender int) int { return hashSize * len(p.roster.heldBy(sender)) })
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
	round, err := p.fromEveryone(kindK4, k4, func(sender int) int { return size * len(p.roster.ledBy(sender)) })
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

func (r *Roster) replayToK3(counter uint32, transcript KeyTranscript) (*keyReplay, error) {
	run := hash("keygen", r.Fingerprint[:], u32(counter))
	p := &keyReplay{replay: replay{r, Pin{run, run}}, imageHashes: map[set]Hash{}}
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

package hss

import "encoding/binary"

// LMS_SHA256_M32_H10, in RFC 8554, section 5.1.
const (
	treeType = 6
	height   = 10
	leaves   = 1 << height

	treeKeySize       = 4 + 4 + len(identifier{}) + hashSize
	treeSignatureSize = 4 + otsSignatureSize + 4 + height*hashSize
	treeStateSize     = len(identifier{}) + 4 + hashSize + leaves*hashSize
)

// A tree is one LMS key. It keeps every node, which is public, so that no path needs a seed that is gone.
type tree struct {
	id identifier
	// next is the first leaf that has not signed. seed gives it and all after it, and none before.
	next  uint32
	seed  hash
	nodes [2 * leaves]hash
}

// advance is CMSS's generator: one seed gives a leaf's own seed, and the seed of the leaves after it.
func (id *identifier) advance(q uint32, seed hash) (ofLeaf, next hash) {
	return id.derive(q, tagLeafSeed, seed), id.derive(q, tagNextSeed, seed)
}

func (t *tree) grow(seed hash) {
	name := new(identifier).derive(0, tagIdentifier, seed)
	t.id, t.next, t.seed = identifier(name[:]), 0, seed
	for q := range uint32(leaves) {
		var ofLeaf hash
		ofLeaf, seed = t.id.advance(q, seed)
		t.nodes[leaves+q] = t.id.leaf(q, ofLeaf)
	}
	t.joinLeaves()
}

func (t *tree) joinLeaves() {
	for r := uint32(leaves - 1); r > 0; r-- {
		t.nodes[r] = t.id.sum(r, tagInterior, t.nodes[2*r][:], t.nodes[2*r+1][:])
	}
}

func (t *tree) publicKey() []byte {
	key := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, treeType), otsType)
	return append(append(key, t.id[:]...), t.nodes[1][:]...)
}

// sign uses up the next leaf, and forgets its seed.
func (t *tree) sign(message []byte) []byte {
	q := t.next
	var ofLeaf hash
	ofLeaf, t.seed = t.id.advance(q, t.seed)
	t.next++
	return t.signAt(q, ofLeaf, message)
}

// signAt follows section 5.4.
func (t *tree) signAt(q uint32, ofLeaf hash, message []byte) []byte {
	signature := append(binary.BigEndian.AppendUint32(nil, q), t.id.signOnce(q, ofLeaf, message)...)
	signature = binary.BigEndian.AppendUint32(signature, treeType)
	for r := leaves + q; r > 1; r /= 2 {
		signature = append(signature, t.nodes[r^1][:]...)
	}
	return signature
}

// verifyInTree is algorithm 6, for a key and a signature of the right sizes. It returns the leaf that signed.
func verifyInTree(key, message, signature []byte) (q uint32, ok bool) {
	number := binary.BigEndian.Uint32
	q = number(signature)
	ots, rest := signature[4:4+otsSignatureSize], signature[4+otsSignatureSize:]
	if number(key) != treeType || number(key[4:]) != otsType || number(rest) != treeType || number(ots) != otsType || q >= leaves {
		return 0, false
	}
	id, path := identifier(key[8:]), rest[4:]
	node := id.leafOfSignature(q, message, ots[4:])
	for r := leaves + q; r > 1; r, path = r/2, path[hashSize:] {
		if r%2 == 0 {
			node = id.sum(r/2, tagInterior, node[:], path[:hashSize])
		} else {
			node = id.sum(r/2, tagInterior, path[:hashSize], node[:])
		}
	}
	return q, node == hash(key[8+len(id):])
}

func (t *tree) appendState(state []byte) []byte {
	state = append(binary.BigEndian.AppendUint32(append(state, t.id[:]...), t.next), t.seed[:]...)
	for _, leaf := range t.nodes[leaves:] {
		state = append(state, leaf[:]...)
	}
	return state
}

func (t *tree) readState(state []byte) {
	t.id, t.next, t.seed = identifier(state), binary.BigEndian.Uint32(state[16:]), hash(state[20:])
	for q := range leaves {
		t.nodes[leaves+q] = hash(state[20+hashSize*(1+q):])
	}
	t.joinLeaves()
}

package enclave

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"sync"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
)

// nameStep hides the length of nearly every name from whoever has its box and not its key.
const nameStep = 64

// nameKeys are the keys of members' names, by id, as one call to the enclave has them. The relay stores them.
// The enclave only remembers those that it has used, so that a read seldom runs twice.
type nameKeys struct {
	remembered *sync.Map
	offered    map[string][]byte
	lacked     map[string][]byte
}

// offer needs no trust in the relay, since a key's id is its hash.
func (n *nameKeys) offer(keys [][]byte) {
	for _, key := range keys {
		n.offered[string(protocol.Hash(key))] = key
	}
}

func (n *nameKeys) remember(key []byte) { n.remembered.Store(string(protocol.Hash(key)), key) }

// find returns nil for a key that the relay must be asked for.
func (n *nameKeys) find(id []byte) []byte {
	if key, known := n.remembered.Load(string(id)); known {
		return key.([]byte)
	}
	key, offered := n.offered[string(id)]
	if offered {
		n.remember(key)
	} else {
		n.lacked[string(id)] = id
	}
	return key
}

// lackedIDs are sorted, to hide the order in which the rules wanted them.
func (n *nameKeys) lackedIDs() [][]byte {
	return slices.SortedFunc(maps.Values(n.lacked), bytes.Compare)
}

func (k *keys) nameBox(key []byte) box { return box{key: key, context: k.scope.Fields("member-name")} }

func (c *call) SealName(name string) (keyID, sealed []byte, err error) {
	if c.kind != contract.Write {
		return nil, nil, c.fail(errors.New("only a Write function may seal a name"))
	}
	key := randomBytes(secretSize)
	c.newNameKeys = append(c.newNameKeys, key)
	padded := make([]byte, (len(name)+nameStep-1)/nameStep*nameStep)
	copy(padded, name)
	return protocol.Hash(key), c.snapshot.keys.nameBox(key).seal(padded), nil
}

func (c *call) OpenName(keyID, sealed []byte) (string, error) {
	if c.kind != contract.Read {
		return "", c.fail(errors.New("only a Read function may open a name"))
	}
	key := c.snapshot.nameKeys.find(keyID)
	if key == nil {
		return "", nil
	}
	padded, ok := c.snapshot.keys.nameBox(key).open(sealed)
	if !ok {
		return "", c.fail(errors.New("a name does not open under its key"))
	}
	return string(bytes.TrimRight(padded, "\x00")), nil
}

func (c *call) ForgetNameKey(keyID []byte) { c.snapshot.nameKeys.remembered.Delete(string(keyID)) }

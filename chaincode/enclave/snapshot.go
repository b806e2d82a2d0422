package enclave

import (
	"encoding/binary"
	"encoding/hex"
	"time"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
	"rainforest/chaincode/internal/host"
)

const clockKey = "clock"

func markerKey(requestID []byte) string { return "seen/" + hex.EncodeToString(requestID) }

func marker(receipt []byte) []byte { return append([]byte{protocol.Version}, receipt...) }

// storedHash is how an endorsement names a value. It is nil for an absent one.
func storedHash(stored []byte) []byte {
	if len(stored) == 0 {
		return nil
	}
	return protocol.Hash(stored)
}

// snapshot is the committed state as the peer shows it to one call. It asks for each key once.
type snapshot struct {
	stub     host.Stub
	keys     *keys
	entries  map[string]entry
	nameKeys nameKeys
	// now is the later of the host's time and the ledger's clock, in whole seconds.
	now time.Time
	// failure is the peer's error, if any. It fails the whole call, whatever the contract made of it.
	failure error
}

// entry is a key's stored bytes and what they decrypt to. Both are nil for an absent key.
type entry struct {
	stored []byte
	value  []byte
	source source
}

// source is who says that a key has a value: the peer, unless it is set. For a batch that commits, __endorse has checked them all.
type source int

const (
	// fromRelay is a pending value, which may never commit.
	fromRelay source = iota + 1
	// presumed is an absence that nobody was asked about.
	presumed
)

func newSnapshot(stub host.Stub, keys *keys, hostTime time.Time) (*snapshot, error) {
	s := &snapshot{stub: stub, keys: keys, entries: map[string]entry{}}
	s.nameKeys = nameKeys{remembered: &keys.names, offered: map[string][]byte{}, lacked: map[string][]byte{}}
	clock, err := s.get(clockKey)
	if err != nil {
		return nil, err
	}
	seconds := hostTime.Unix()
	if clock.value != nil {
		seconds = max(seconds, int64(binary.LittleEndian.Uint64(clock.value)))
	}
	s.now = time.Unix(seconds, 0).UTC()
	return s, nil
}

func (s *snapshot) fetch(ledgerKey string) ([]byte, error) {
	stored, err := s.stub.GetState(ledgerKey)
	if err != nil {
		s.failure = err
	}
	return stored, err
}

func (s *snapshot) get(ledgerKey string) (entry, error) {
	if known, ok := s.entries[ledgerKey]; ok {
		return known, nil
	}
	stored, err := s.fetch(ledgerKey)
	if err != nil {
		return entry{}, err
	}
	found, err := s.open(ledgerKey, stored)
	if err == nil {
		s.entries[ledgerKey] = found
	}
	return found, err
}

func (s *snapshot) open(ledgerKey string, stored []byte) (entry, error) {
	if len(stored) == 0 {
		return entry{}, nil
	}
	if stored[0] > protocol.Version {
		return entry{}, contract.Refuse(contract.Damaged,
			"A record on the ledger has format %d, and this build reads format %d. Use a newer Rainforest.", stored[0], protocol.Version)
	}
	padded, ok := s.keys.valueBox(ledgerKey).open(stored)
	if !ok {
		return entry{}, contract.Refuse(contract.Damaged, "A record on the ledger has been altered or moved.")
	}
	return entry{stored: stored, value: unpadValue(padded)}, nil
}

// receipt returns that of the run which committed a request, or nil if none has.
func (s *snapshot) receipt(requestID []byte) ([]byte, error) {
	stored, err := s.fetch(markerKey(requestID))
	if len(stored) == 0 {
		return nil, err
	}
	return stored[1:], nil
}

package contract

import "encoding/binary"

// Fields joins a purpose label and parts, each behind its length as a little-endian uint32.
// All that is signed, hashed or derived goes through it, so two purposes never share an input.
func Fields(label string, parts ...[]byte) []byte {
	joined := append(binary.LittleEndian.AppendUint32(nil, uint32(len(label))), label...)
	for _, part := range parts {
		joined = append(binary.LittleEndian.AppendUint32(joined, uint32(len(part))), part...)
	}
	return joined
}

// Package checkpoint signs what a ledger holds with a hash-based key, and checks a copy of the ledger against what was
// signed. docs/specifications/checkpoint-format.md is its specification.
package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/hyperledger/fabric/rainforest/hss"
)

const format = 1

// A refusal is an error with one of the product's codes, and a sentence for a person.
type refusal struct{ code, message string }

func (r refusal) Error() string { return r.code + ": " + r.message }

func refuse(code, message string, values ...any) error {
	return refusal{code, fmt.Sprintf(message, values...)}
}

// A checkpoint is one line of a list.
type checkpoint struct {
	Format     int    `json:"format"`
	LibraryID  string `json:"libraryId"`
	Number     int    `json:"number"`
	MadeAt     string `json:"madeAt"`
	Generation int    `json:"generation"`
	Height     int    `json:"height"`
	BlockHash  string `json:"blockHash"`
	Previous   string `json:"previous"`
	PublicKey  string `json:"publicKey"`
	// Blocks has the digests of each block since the checkpoint before.
	Blocks    []byte `json:"blocks"`
	Signature []byte `json:"signature"`
}

// fields encodes a label and its parts so that no others have the same encoding.
func fields(label string, parts ...[]byte) (encoded []byte) {
	for _, part := range append([][]byte{[]byte(label)}, parts...) {
		encoded = append(binary.LittleEndian.AppendUint32(encoded, uint32(len(part))), part...)
	}
	return encoded
}

func decimal(number int) []byte { return []byte(strconv.Itoa(number)) }

func hexDigest(encoded []byte) string { return fmt.Sprintf("%x", sha256.Sum256(encoded)) }

func fingerprint(publicKey string) string {
	return hexDigest(fields("rainforest/checkpoint/v1/fingerprint", []byte(publicKey)))
}

func (c *checkpoint) message() []byte {
	return fields("rainforest/checkpoint/v1", []byte(c.LibraryID), decimal(c.Number), []byte(c.MadeAt), decimal(c.Generation),
		decimal(c.Height), []byte(c.BlockHash), []byte(c.Previous), []byte(c.PublicKey), c.Blocks)
}

func (c *checkpoint) line() []byte {
	line, _ := json.Marshal(c) // Numbers, strings and bytes cannot fail.
	return append(line, '\n')
}

// A list is a library's checkpoints, each of which is signed by its key and follows the one before.
type list struct {
	checkpoints []*checkpoint
	// uses counts the signatures of each public key.
	uses map[string]int
}

// parseList checks all that needs no trust. Whose keys they are is for the caller to ask.
func parseList(text []byte) (*list, error) {
	parsed := &list{uses: map[string]int{}}
	for line := range bytes.Lines(text) {
		if err := parsed.add(line); err != nil {
			return nil, err
		}
	}
	return parsed, nil
}

// last is a checkpoint of height 0 while there is none.
func (l *list) last() *checkpoint {
	if len(l.checkpoints) == 0 {
		return &checkpoint{}
	}
	return l.checkpoints[len(l.checkpoints)-1]
}

// link is the next checkpoint's Previous.
func (l *list) link() string {
	if len(l.checkpoints) == 0 {
		return ""
	}
	return hexDigest(l.last().message())
}

func (l *list) add(line []byte) error {
	last, next := l.last(), new(checkpoint)
	number := last.Number + 1
	err := json.Unmarshal(line, next)
	if next.Format > format {
		return refuse("BAD_INPUT", "Checkpoint %d has format %d, and this build reads format %d. Use a newer Rainforest.", number, next.Format, format)
	}
	// One spelling only, so that what a person reads in the line is what was signed.
	if err != nil || next.Format != format || !bytes.Equal(bytes.TrimSpace(line), bytes.TrimSpace(next.line())) {
		return refuse("DAMAGED", "Line %d of the checkpoints is damaged, or is not a checkpoint.", number)
	}
	publicKey, _ := hex.DecodeString(next.PublicKey)
	index, isSigned := hss.Verify(publicKey, next.message(), next.Signature)
	switch {
	case !isSigned || hex.EncodeToString(publicKey) != next.PublicKey:
		return refuse("DAMAGED", "Checkpoint %d is forged or damaged: its signature is wrong.", number)
	case next.Number != number:
		return refuse("DAMAGED", "Checkpoint %d is missing or out of order: checkpoint %d stands in its place.", number, next.Number)
	case next.Previous != l.link() || number > 1 && next.LibraryID != last.LibraryID:
		return refuse("DAMAGED", "Checkpoint %d does not follow the one before it.", number)
	// A stolen key cannot sign under an earlier index, so this keeps its thief from replacing earlier checkpoints.
	case index != l.uses[next.PublicKey] || index > 0 && next.PublicKey != last.PublicKey:
		return refuse("DAMAGED", "Checkpoint %d is forged: its key signed it out of turn, under index %d.", number, index)
	case len(next.Blocks)%digestsSize != 0 || next.Height != last.Height+len(next.Blocks)/digestsSize || next.Height == 0:
		return refuse("DAMAGED", "Checkpoint %d does not list the blocks up to its height.", number)
	}
	l.checkpoints = append(l.checkpoints, next)
	l.uses[next.PublicKey]++
	return nil
}

// A Summary is what a person wants to know of a checkpoint.
type Summary struct {
	Number      int    `json:"number"`
	MadeAt      string `json:"madeAt"`
	Height      int    `json:"height"`
	BlockHash   string `json:"blockHash"`
	PublicKey   string `json:"publicKey"`
	Fingerprint string `json:"fingerprint"`
	Index       int    `json:"index"`
}

func (l *list) summary() Summary {
	last := l.last()
	return Summary{last.Number, last.MadeAt, last.Height, last.BlockHash, last.PublicKey, fingerprint(last.PublicKey), l.uses[last.PublicKey] - 1}
}

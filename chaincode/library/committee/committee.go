// Package committee lets several librarians approve a change with one threshold signature. A proposal is tried in a
// draft when it is made, and again when it is signed, by the handlers of the other subjects. A new committee makes
// its key in a formation, and is seated by a handover. Start with proposals.go and changes.go.
package committee

import (
	"crypto/sha256"
	"fmt"
)

const agendaKey = "agenda"

func admissionKey(claims []byte) string     { return fmt.Sprintf("admission/%x", sha256.Sum256(claims)) }
func proposalKey(id []byte) string          { return fmt.Sprintf("proposal/%x", id) }
func motionKey(id []byte) string            { return fmt.Sprintf("proposal/%x/motion", id) }
func entryKey(id []byte, member int) string { return fmt.Sprintf("proposal/%x/entry/%d", id, member) }
func keyRoundKey(id []byte, round, member int) string {
	return fmt.Sprintf("proposal/%x/round/%d/%d", id, round, member)
}
func formedKey(id []byte) string      { return fmt.Sprintf("proposal/%x/key", id) }
func epochKey(epoch uint32) string    { return fmt.Sprintf("committee/%d/key", epoch) }
func runCountKey(keyID []byte) string { return fmt.Sprintf("committee-runs/%x", keyID) }
func pinKey(run []byte) string        { return fmt.Sprintf("pin/%x", run) }

func keptSharesKey(number string) string       { return "shares/" + number }
func shareKey(number string, id []byte) string { return fmt.Sprintf("shares/%s/%x", number, id) }

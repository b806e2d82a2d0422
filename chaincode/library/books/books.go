// Package books keeps the catalogue and the books' keys. A new key arrives wrapped under the month seed, and a
// librarian later puts it on a shelf, which is one TDUE ciphertext. A rotation moves every shelf to the next seed,
// and the archive keeps a copy of each key for the librarians. Start with catalogue.go and rotation.go.
package books

import "fmt"

const (
	catalogueKey = "catalogue"
	tokenKey     = "token"
)

// pageSize is how many entries a page of changes or of arrivals holds.
const pageSize = 64

func bookKey(id string) string              { return "book/" + id }
func changesKey(page uint32) string         { return fmt.Sprintf("changes/%d", page) }
func shelfKey(id uint32) string             { return fmt.Sprintf("shelf/%d", id) }
func ciphertextKey(shelf uint32) string     { return fmt.Sprintf("shelf/%d/ciphertext", shelf) }
func arrivalsKey(shelf, page uint32) string { return fmt.Sprintf("shelf/%d/arrivals/%d", shelf, page) }
func usedKeyIDKey(keyID []byte) string      { return fmt.Sprintf("used-key-id/%x", keyID) }

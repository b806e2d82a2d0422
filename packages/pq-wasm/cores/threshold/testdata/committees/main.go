// Reads key generations and signatures that the WebAssembly build made, as JSON, and prints a line for each
// whose key the transcript gives and whose signature circl accepts for that message and purpose alone.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"rainforest/cores/threshold"
)

func main() {
	var committees []struct {
		threshold.KeyTranscript
		Roster, Message, Signature []byte
	}
	if err := json.NewDecoder(os.Stdin).Decode(&committees); err != nil {
		log.Fatal(err)
	}
	for _, c := range committees {
		roster, err := threshold.ParseRoster(c.Roster)
		if err != nil {
			log.Fatal(err)
		}
		key, _, err := roster.Finish(0, c.KeyTranscript)
		if err != nil {
			log.Fatal(err)
		}
		other := key.Verify(threshold.Action, c.Message, c.Signature) || key.Verify(threshold.File, c.Message[1:], c.Signature)
		if key.Verify(threshold.File, c.Message, c.Signature) && !other {
			fmt.Printf("%x\n", key.ID)
		}
	}
}

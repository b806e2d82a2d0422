// Command sign gives another implementation something to check. Under a new key, it prints the public key, the message
// and the signature, in hex, for each of the indexes 0 to 1,025: all of one lower tree, and the start of the next.
package main

import (
	"fmt"
	"log"

	"github.com/hyperledger/fabric/rainforest/hss"
)

func main() {
	key := hss.GenerateKey()
	for index := range 1026 {
		message := fmt.Appendf(nil, "message %d", index)
		signature, err := key.Sign(message)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%x %x %x\n", key.PublicKey(), message, signature)
	}
}

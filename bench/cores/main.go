// Command cores times the native cores as the chaincode calls them. For each line of standard input that names
// an operation, it runs that once on fresh inputs, checks the result off the clock, and prints the milliseconds.
package main

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"fmt"
	"log"
	"os"
	"sync"
	"time"

	"rainforest/cores"
)

const channel, account, price = "library", "1234-5671", 999

var operations = map[string]func() time.Duration{"verify": verifyPay, "update": updateShelf}

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		operation := operations[lines.Text()]
		if operation == nil {
			log.Fatalf("There is no operation %q.", lines.Text())
		}
		fmt.Println(operation().Seconds() * 1000)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[Value any](value Value, err error) Value {
	check(err)
	return value
}

func randomBytes(size int) []byte {
	data := make([]byte, size)
	rand.Read(data)
	return data
}

func verifyPay() time.Duration {
	seed := randomBytes(32)
	before := cores.BalanceOpening(seed, channel, account, 1, 5000)
	after := cores.BalanceOpening(seed, channel, account, 2, before.Amount-price)
	statement := cores.PayStatement{
		Channel: channel, Account: account, Item: "months/1", Counter: 1, Price: price,
		Before: before.Commit(), After: after.Commit(),
	}
	proof := must(statement.Prove(before, after))
	start := time.Now()
	check(statement.Verify(proof))
	return time.Since(start)
}

type rotation struct {
	oldKey, newSeed []byte
	updater         *cores.TDUEUpdater
}

// As in the chaincode, one prepared token serves many shelves.
var rotated = sync.OnceValue(func() rotation {
	seed := randomBytes(cores.TDUESeedSize)
	key := must(cores.TDUEPublicKey(seed))
	newSeed, token, err := cores.TDUERotate(seed)
	check(err)
	return rotation{key, newSeed, must(cores.NewTDUEUpdater(must(cores.TDUEAccept(key, token)), token))}
})

func updateShelf() time.Duration {
	month, message := rotated(), randomBytes(cores.TDUECapacity)
	shelf := must(cores.TDUEEncrypt(month.oldKey, message))
	start := time.Now()
	updated := must(month.updater.Update(0, shelf))
	elapsed := time.Since(start)
	if !bytes.Equal(must(cores.TDUEDecrypt(month.newSeed, updated)), message) {
		log.Fatal("The updated shelf holds another message.")
	}
	return elapsed
}

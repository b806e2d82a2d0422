// Package money keeps deposits, gift codes, payments, refunds and the treasury's records. The enclave never learns a
// balance: a treasurer issues a deposit as a commitment, and a member proves each step that adds it to her balance
// or pays from it. Start with deposits.go and payments.go.
package money

import "fmt"

func referenceKey(tag []byte) string    { return fmt.Sprintf("reference/%x", tag) }
func depositKey(id []byte) string       { return fmt.Sprintf("deposit/%x", id) }
func incidentKey(id []byte) string      { return fmt.Sprintf("incident/%x", id) }
func uncreditedKey(id []byte) string    { return fmt.Sprintf("uncredited/%x", id) }
func allowanceKey(number string) string { return "allowance/" + number }

func keeperKey(number string) string { return "treasury/keeper/" + number }

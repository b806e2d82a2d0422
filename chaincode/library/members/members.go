// Package members founds the library, and keeps its accounts, their keys and their roles, its invitations and its steward.
//
// Only a person's device makes keys. So an action that shuts someone out has the packages books and money mark the
// keys that she has. The ledger takes nothing new under them, and the first member of staff who can replaces them.
package members

import "fmt"

func rollKey(digits string) string        { return "roll/" + digits }
func invitationKey(hash []byte) string    { return fmt.Sprintf("invitation/%x", hash) }
func memberNumberKey(plain string) string { return "member-number/" + plain }
func locatorKey(locator []byte) string    { return fmt.Sprintf("locator/%x", locator) }

package contract

import "fmt"

// Code names a kind of failure. The command, GraphQL and the SDK report the same codes.
type Code string

// The codes that the enclave gives; docs/integrating/errors.md explains them.
const (
	BadInput          Code = "BAD_INPUT"
	TooLarge          Code = "TOO_LARGE"
	RateLimited       Code = "RATE_LIMITED"
	NotFound          Code = "NOT_FOUND"
	Forbidden         Code = "FORBIDDEN"
	NotSubscribed     Code = "NOT_SUBSCRIBED"
	InsufficientFunds Code = "INSUFFICIENT_FUNDS"
	NotFounded        Code = "NOT_FOUNDED"
	Conflict          Code = "CONFLICT"
	Expired           Code = "EXPIRED"
	Replayed          Code = "REPLAYED"
	Damaged           Code = "DAMAGED"
	Suspended         Code = "SUSPENDED"
	Revoked           Code = "REVOKED"
	PriceChanged      Code = "PRICE_CHANGED"
	NeedsApproval     Code = "NEEDS_APPROVAL"
	Retired           Code = "RETIRED"
	Unavailable       Code = "UNAVAILABLE"
	Internal          Code = "INTERNAL"
)

// Refusal is an error that is meant for the caller. Its message never holds a secret.
type Refusal struct {
	Code    Code
	Message string
}

func (r *Refusal) Error() string { return string(r.Code) + ": " + r.Message }

// Refuse returns a [*Refusal].
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

package core

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"

	"rainforest/chaincode/contract"
)

const accountDigits = 8

// dammTable is the quasigroup of H. Michael Damm's check digit, which catches every single wrong digit
// and every swap of two neighbours.
var dammTable = [10]string{
	"0317598642", "7092154863", "4206871359", "1750983426", "6123045978",
	"3674209581", "5869720134", "8945362017", "9438617205", "2581436790",
}

// damm returns the check digit, which is '0' for digits that already end in theirs.
func damm(digits string) byte {
	interim := byte('0')
	for _, digit := range []byte(digits) {
		interim = dammTable[interim-'0'][digit-'0']
	}
	return interim
}

// randomAccountNumber is no secret; it is random so that it does not tell how many members there are.
func randomAccountNumber() string {
	body := fmt.Sprint(1_000_000 + rand.IntN(9_000_000))
	return groupDigits(body + string(damm(body)))
}

// ParseAccountNumber takes a number as it is typed, with any spaces, dots or dashes.
func ParseAccountNumber(typed string) (string, error) {
	digits := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || r == '.' {
			return -1
		}
		return r
	}, typed)
	if len(digits) != accountDigits || strings.Trim(digits, "0123456789") != "" {
		return "", contract.Refuse(contract.BadInput, "An account number has eight digits, such as 1234-5671.")
	}
	if damm(digits) != '0' {
		return "", contract.Refuse(contract.BadInput,
			"The account number %s is mistyped: its check digit does not fit.", groupDigits(digits))
	}
	return groupDigits(digits), nil
}

func groupDigits(digits string) string { return digits[:4] + "-" + digits[4:] }

func (c *Call) FreeAccountNumber() (string, error) {
	for range 100 {
		number := randomAccountNumber()
		if taken, err := c.Get(AccountKey(number)); taken == nil || err != nil {
			return number, err
		}
	}
	return "", contract.Refuse(contract.TooLarge, "The library has run out of account numbers.")
}

package settings

import (
	"cmp"
	"regexp"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
)

const bankSetting = "bank details"

var (
	ibanShape = regexp.MustCompile(`^[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}$`)
	bicShape  = regexp.MustCompile(`^[A-Z0-9]{4}[A-Z]{2}[A-Z0-9]{2}([A-Z0-9]{3})?$`)
)

// bank changes as a whole, since two people's halves would name an account that neither meant.
type bank struct{ holder, iban, bic, text string }

func bankOf(details *pb.BankDetails) bank {
	compact := func(typed string) string { return strings.ToUpper(strings.Join(strings.Fields(typed), "")) }
	return bank{strings.TrimSpace(details.GetHolder()), compact(details.GetIban()), compact(details.GetBic()), strings.TrimSpace(details.GetText())}
}

func SetBank(c *core.Call, change *pb.NewBankDetails) error {
	request, before := settingsOf(c.Library.Facts), settingsOf(c.Library.Facts)
	request.Bank, before.Bank, request.Before = change.Bank, change.Before, before
	_, err := updateSettings(c, request)
	return err
}

func amendBank(facts *pb.Facts, before, after *pb.BankDetails) error {
	next := bankOf(facts.Bank)
	if err := core.AmendField("the bank's details", &next, bankOf(before), bankOf(after)); err != nil {
		return err
	}
	facts.Bank = nil
	if next != (bank{}) {
		facts.Bank = &pb.BankDetails{Holder: next.holder, Iban: next.iban, Bic: next.bic, Text: next.text}
	}
	return next.check()
}

func (b bank) check() error {
	switch {
	case b.iban != "" && !ibanShape.MatchString(b.iban):
		return contract.Refuse(contract.BadInput, "An IBAN has two letters, two digits, and then 11 to 30 letters or digits.")
	case b.iban != "" && ibanRemainder(b.iban) != 1:
		return contract.Refuse(contract.BadInput, "The IBAN is mistyped: its check digits do not fit.")
	case b.iban != "" && b.holder == "":
		return contract.Refuse(contract.BadInput, "An IBAN needs the name of the account's holder.")
	case b.bic != "" && !bicShape.MatchString(b.bic):
		return contract.Refuse(contract.BadInput, "A BIC has 8 or 11 letters or digits, of which the fifth and sixth name a country.")
	}
	return cmp.Or(
		core.CheckLine("account holder's name", b.holder, int(limits.Max_NAME_LENGTH)),
		core.CheckParagraphs("bank's other details", b.text, int(limits.Max_HOW_TO_PAY_LENGTH)),
	)
}

// ibanRemainder is the check of ISO 13616, in which the letters stand for 10 to 35.
func ibanRemainder(iban string) (remainder int) {
	for _, sign := range iban[4:] + iban[:4] {
		if sign >= 'A' {
			remainder = (remainder*100 + int(sign-'A') + 10) % 97
		} else {
			remainder = (remainder*10 + int(sign-'0')) % 97
		}
	}
	return remainder
}

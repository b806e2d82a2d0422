package library

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rainforest/chaincode/contract"
)

func checkSize(name string, value []byte, size int) error {
	if len(value) != size {
		return contract.Refuse(contract.BadInput, "The %s must have %d bytes, not %d.", name, size, len(value))
	}
	return nil
}

// checkOpaque is for bytes that the enclave stores but cannot open.
func checkOpaque(name string, value []byte, limit int) error {
	if len(value) == 0 || len(value) > limit {
		return contract.Refuse(contract.BadInput, "The %s must have 1 to %d bytes.", name, limit)
	}
	return nil
}

func checkCount(name string, count, limit int) error {
	if count > limit {
		return contract.Refuse(contract.TooLarge, "There may be at most %d %s.", limit, name)
	}
	return nil
}

// checkLine keeps control characters, which could steer a terminal, out of what others are shown.
func checkLine(name, text string, limit int) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return contract.Refuse(contract.BadInput, "The %s holds a control character.", name)
	}
	return checkCount("characters in the "+name, utf8.RuneCountInString(text), limit)
}

func checkParagraphs(name, text string, limit int) error {
	return checkLine(name, strings.ReplaceAll(text, "\n", " "), limit)
}

func checkRequiredLine(name, text string, limit int) error {
	if strings.TrimSpace(text) == "" {
		return contract.Refuse(contract.BadInput, "The %s is empty.", name)
	}
	return checkLine(name, text, limit)
}

func checkLines(name string, lines []string, maxLines, limit int) error {
	err := checkCount(name+"s", len(lines), maxLines)
	for _, line := range lines {
		err = cmp.Or(err, checkRequiredLine(name, line, limit))
	}
	return err
}

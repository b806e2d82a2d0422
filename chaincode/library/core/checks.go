package core

import (
	"crypto/mlkem"
	"strings"
	"unicode"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
)

func CheckSize(name string, value []byte, size int) error {
	if len(value) != size {
		return contract.Refuse(contract.BadInput, "The %s must have %d bytes, not %d.", name, size, len(value))
	}
	return nil
}

// CheckOpaque is for bytes that the enclave stores but cannot open.
func CheckOpaque(name string, value []byte, limit int) error {
	if len(value) == 0 || len(value) > limit {
		return contract.Refuse(contract.BadInput, "The %s must have 1 to %d bytes.", name, limit)
	}
	return nil
}

func CheckEncapsulationKey(name string, key []byte) error {
	if _, err := mlkem.NewEncapsulationKey768(key); err != nil {
		return contract.Refuse(contract.BadInput, "The %s is not an ML-KEM-768 key.", name)
	}
	return nil
}

// CheckBatch refuses a request that holds none of its items, or too many.
func CheckBatch(noun string, count int, limit limits.Max) error {
	if count == 0 {
		return contract.Refuse(contract.BadInput, "The request holds no %s.", noun)
	}
	return CheckCount(noun+"s in one request", count, int(limit))
}

func CheckCount(name string, count, limit int) error {
	if count > limit {
		return contract.Refuse(contract.TooLarge, "There may be at most %d %s.", limit, name)
	}
	return nil
}

// CheckLine keeps control characters, which could steer a terminal, out of what others are shown.
func CheckLine(name, text string, limit int) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return contract.Refuse(contract.BadInput, "The %s holds a control character.", name)
	}
	return CheckCount("characters in the "+name, utf8.RuneCountInString(text), limit)
}

func CheckParagraphs(name, text string, limit int) error {
	return CheckLine(name, strings.ReplaceAll(text, "\n", " "), limit)
}

func checkRequiredLine(name, text string, limit int) error {
	if strings.TrimSpace(text) == "" {
		return contract.Refuse(contract.BadInput, "The %s is empty.", name)
	}
	return CheckLine(name, text, limit)
}

// CheckTexts applies the rules that a message's fields declare with the option `text`.
func CheckTexts(message proto.Message) error {
	record := message.ProtoReflect()
	for i, fields := 0, record.Descriptor().Fields(); i < fields.Len(); i++ {
		if rule := proto.GetExtension(fields.Get(i).Options(), pb.E_Text).(*pb.TextRule); rule != nil {
			if err := checkText(rule, record.Get(fields.Get(i))); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkText(rule *pb.TextRule, value protoreflect.Value) error {
	limit := int(rule.MaxLength)
	switch lines, isList := value.Interface().(protoreflect.List); {
	case isList:
		err := CheckCount(rule.Noun+"s", lines.Len(), int(rule.MaxCount))
		for i := 0; i < lines.Len() && err == nil; i++ {
			err = checkRequiredLine(rule.Noun, lines.Get(i).String(), limit)
		}
		return err
	case rule.Paragraphs:
		return CheckParagraphs(rule.Noun, value.String(), limit)
	case rule.Required:
		return checkRequiredLine(rule.Noun, value.String(), limit)
	}
	return CheckLine(rule.Noun, value.String(), limit)
}

// CheckName is for the name of a person, a library, an organisation or a key.
func CheckName(what, name string) error {
	return checkRequiredLine(what, name, int(limits.Max_NAME_LENGTH))
}

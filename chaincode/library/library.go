// Package library holds the library's rules: accounts, money, books and rotation. It runs inside the
// enclave and knows it only as a [contract.Call]. docs/specifications/library.md states the rules in words.
package library

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

// Config is what the host tells the library.
type Config struct {
	// SetupCodeHash is the SHA-256 of the code that founds the library. Without one, nobody can.
	SetupCodeHash []byte
}

type library struct{ config Config }

// New returns the library's contract.
func New(config Config) contract.Contract { return library{config} }

// call is one request, with the records that nearly every handler needs.
type call struct {
	contract.Call
	config Config
	// library is nil until the library is founded.
	library *pb.LibraryRecord
	// account is nil unless a member signed the request.
	account *pb.AccountRecord
	// keyReplaced says that the key which signed is a former one of that account.
	keyReplaced bool
	// apiKey is nil unless an API key signed the request.
	apiKey *pb.ApiKey
	// approved says that the committee has approved what the account does.
	approved bool
}

func (library) Kind(function string) contract.Kind { return actions[function].kind }

func (l library) Run(enclave contract.Call, request contract.Request) ([]byte, error) {
	action, known := actions[request.Function]
	if !known {
		return nil, contract.Refuse(contract.BadInput, "The library has no such action.")
	}
	c := &call{Call: enclave, config: l.config}
	if err := c.loadLibrary(); err != nil {
		return nil, err
	}
	if err := c.mendDueDate(action.kind); err != nil {
		return nil, err
	}
	if err := c.loadCaller(); err != nil {
		return nil, err
	}
	if action.kind == contract.Write {
		return c.runOnce(action, request)
	}
	return c.run(action, request)
}

func (c *call) run(action action, request contract.Request) ([]byte, error) {
	if err := cmp.Or(c.authorize(action.audience), c.checkAlgorithm(request.Function)); err != nil {
		return nil, err
	}
	return action.run(c, request.Arguments)
}

// runOnce answers a repeated action id with its first result, so a retry never acts twice. That needs no
// permission, since the action itself may have ended the caller's.
func (c *call) runOnce(action action, request contract.Request) ([]byte, error) {
	earlier, err := c.outcome(request.ActionID)
	if err != nil {
		return nil, err
	}
	if earlier != nil {
		if earlier.Function != request.Function {
			return nil, contract.Refuse(contract.BadInput, "That action id was used for another action.")
		}
		return earlier.Result, nil
	}
	result, err := c.runRationed(action, request)
	if err != nil {
		return nil, err
	}
	outcome := &pb.Outcome{Function: request.Function, Result: result}
	return result, c.store(outcomeKey(c.author(), request.ActionID), outcome)
}

func (c *call) outcome(actionID []byte) (*pb.Outcome, error) {
	if c.author() == "" {
		return nil, nil
	}
	return parse[pb.Outcome](c.GetRare(outcomeKey(c.author(), actionID)))
}

// author names the account or the API key that signed the request, and is empty for anyone else.
func (c *call) author() string {
	if c.apiKey != nil {
		return apiKeyKey(apiKeyID(c.apiKey.KeyId))
	}
	return c.account.GetMember().GetAccount()
}

func getOutcome(c *call, request *pb.GetOutcomeRequest) (*pb.GetOutcomeResponse, error) {
	if err := checkSize("action id", request.ActionId, contract.ActionIDSize); err != nil {
		return nil, err
	}
	outcome, err := c.outcome(request.ActionId)
	return &pb.GetOutcomeResponse{Outcome: outcome}, err
}

// message is a pointer to a generated message type.
type message[T any] interface {
	*T
	proto.Message
}

// decoded lets a typed handler take and return encoded messages.
func decoded[T any, Request message[T], Response proto.Message](handle func(*call, Request) (Response, error)) handler {
	return func(c *call, arguments []byte) ([]byte, error) {
		request := Request(new(T))
		// Parts of a request are stored as they come, so fields of unknown size must not ride along.
		if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(arguments, request); err != nil {
			return nil, contract.Refuse(contract.BadInput, "The action's arguments are malformed.")
		}
		response, err := handle(c, request)
		if err != nil {
			return nil, err
		}
		return proto.Marshal(response)
	}
}

// Package library is the library's contract. It runs inside the enclave, and knows it only as a [contract.Call].
// docs/specifications/library.md states the rules in words.
//
// This package takes a request to its handler: it checks the audience that service.proto declares, answers a
// retry with its first result, and rations writes that cost nothing. The rules are in a package for each subject,
// which imports only from the lines below its own:
//
//	committee
//	members
//	money, books, services
//	settings, calendar
//	core
//
// To add an action, declare it in service.proto, write its handler in a file of its subject, and name it in that
// file's [core.Handle]. A handler returns at its first error: cmp.Or evaluates all its arguments, so it joins only
// checks that neither read nor write the ledger.
package library

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/calendar"
	"rainforest/chaincode/library/committee"
	"rainforest/chaincode/library/core"
	"rainforest/chaincode/library/members"
	_ "rainforest/chaincode/library/services" // for its handlers
)

// Config is what the host tells the library.
type Config struct {
	// SetupCodeHash is the SHA-256 of the code that founds the library. Without one, nobody can.
	SetupCodeHash []byte
}

type library struct {
	config  Config
	actions map[string]action
}

// New returns the library's contract. It panics if an action lacks its handler or its audience.
func New(config Config) contract.Contract {
	actions, err := declaredActions(pb.File_rainforest_library_v1_service_proto.Services(), core.Handlers())
	if err != nil {
		panic(err)
	}
	return library{config, actions}
}

func (l library) Kind(function string) contract.Kind { return l.actions[function].kind }

func (l library) Run(enclave contract.Call, request contract.Request) ([]byte, error) {
	action, known := l.actions[request.Function]
	if !known {
		return nil, contract.Refuse(contract.BadInput, "The library has no such action.")
	}
	c := &core.Call{Call: enclave, SetupCodeHash: l.config.SetupCodeHash}
	if err := c.LoadLibrary(); err != nil {
		return nil, err
	}
	if err := calendar.MendDueDate(c, action.kind); err != nil {
		return nil, err
	}
	if err := c.LoadCaller(); err != nil {
		return nil, err
	}
	if action.kind == contract.Write {
		return runOnce(c, action, request)
	}
	return run(c, action, request)
}

func run(c *core.Call, action action, request contract.Request) ([]byte, error) {
	if err := c.Authorize(action.audience, action.stewardToo); err != nil {
		return nil, err
	}
	if err := members.CheckAlgorithm(c, request.Function); err != nil {
		return nil, err
	}
	return action.handler.Run(c, request.Arguments)
}

func (library) Admits(enclave contract.Call, claims []byte) error {
	return committee.Admits(enclave, claims)
}

package library

import (
	"fmt"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(reserveID, getOutcome) }

const maxNoteSize = 128

// reserveID leaves its work to runOnce, which keeps the note under the action id and lets no other action have that id.
func reserveID(_ *core.Call, request *pb.ReserveIdRequest) (*pb.ReserveIdResponse, error) {
	if len(request.Note) > maxNoteSize {
		return nil, contract.Refuse(contract.TooLarge, "A note may have at most %d bytes.", maxNoteSize)
	}
	return &pb.ReserveIdResponse{Note: request.Note}, nil
}

// runOnce answers a repeated action id with its first result, so a retry never acts twice. That needs no
// permission, since the action itself may have ended the caller's.
func runOnce(c *core.Call, action action, request contract.Request) ([]byte, error) {
	earlier, err := findOutcome(c, request.ActionID)
	if err != nil {
		return nil, err
	}
	if earlier != nil {
		if earlier.Function != request.Function {
			return nil, contract.Refuse(contract.BadInput, "That action id was used for another action.")
		}
		return earlier.Result, nil
	}
	result, err := runRationed(c, action, request)
	if err != nil {
		return nil, err
	}
	outcome := &pb.Outcome{Function: request.Function, Result: result}
	return result, c.Store(outcomeKey(author(c), request.ActionID), outcome)
}

func findOutcome(c *core.Call, actionID []byte) (*pb.Outcome, error) {
	if author(c) == "" {
		return nil, nil
	}
	return core.Parse[pb.Outcome](c.GetRare(outcomeKey(author(c), actionID)))
}

// author names the account or the API key that signed the request, and is empty for anyone else.
func author(c *core.Call) string {
	if c.APIKey != nil {
		return core.APIKeyKey(core.APIKeyID(c.APIKey.KeyId))
	}
	return c.Account.GetMember().GetAccount()
}

func getOutcome(c *core.Call, request *pb.GetOutcomeRequest) (*pb.GetOutcomeResponse, error) {
	if err := core.CheckSize("action id", request.ActionId, contract.ActionIDSize); err != nil {
		return nil, err
	}
	outcome, err := findOutcome(c, request.ActionId)
	return &pb.GetOutcomeResponse{Outcome: outcome}, err
}
func outcomeKey(author string, id []byte) string { return fmt.Sprintf("outcome/%s/%x", author, id) }

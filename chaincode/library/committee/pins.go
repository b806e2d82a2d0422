package committee

import (
	"bytes"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
	"rainforest/cores/threshold"
)

func init() { core.Handle(witnessPin) }

const (
	maxRunsOfKey = 65536
	// runsKeptForHandover are for replacing a key that has used up the others.
	runsKeptForHandover = 256
)

// keepPin keeps the first view of a run for good.
func keepPin(c *core.Call, pin threshold.Pin) error {
	view, err := c.Get(pinKey(pin.Run[:]))
	if view == nil && err == nil {
		return c.Put(pinKey(pin.Run[:]), pin.View[:])
	}
	if err == nil && !bytes.Equal(view, pin.View[:]) {
		return contract.Refuse(contract.Forbidden, "That run is pinned with other messages. Start another.")
	}
	return err
}

func countRun(c *core.Call, key *threshold.Key, isHandover bool) error {
	count, err := core.LoadOrEmpty[pb.RunCountRecord](c, runCountKey(key.ID[:]))
	if err != nil {
		return err
	}
	if count.Runs++; count.Runs > maxRunsOfKey || !isHandover && count.Runs > maxRunsOfKey-runsKeptForHandover {
		return contract.Refuse(contract.TooLarge, "The committee's key has signed as often as is safe. Hand over to a new one.")
	}
	return c.Store(runCountKey(key.ID[:]), count)
}

// witnessPin is this enclave's part of a receipt.
func witnessPin(c *core.Call, request *pb.WitnessPinRequest) (*pb.WitnessPinResponse, error) {
	if err := core.CheckSize("run's name", request.Run, len(threshold.Hash{})); err != nil {
		return nil, err
	}
	view, err := c.Get(pinKey(request.Run))
	if err != nil {
		return nil, err
	}
	if view == nil {
		return nil, contract.Refuse(contract.NotFound, "That run is not pinned.")
	}
	pin := threshold.Pin{Run: threshold.Hash(request.Run), View: threshold.Hash(view)}
	key, signature, err := c.Witness(threshold.ReceiptMessage(libraryHash(c), pin))
	return &pb.WitnessPinResponse{Key: key, Signature: signature}, err
}

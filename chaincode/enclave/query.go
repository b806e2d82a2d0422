package enclave

import (
	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	"rainforest/chaincode/internal/host"
)

// query runs a Public function on committed state, and answers with a Reply in the clear.
func (e *enclave) query(stub host.Stub, _ [][]byte) ([]byte, error) {
	var query enclavepb.PublicQuery
	snapshot, err := e.begin(stub, "query", &query)
	if err != nil {
		return nil, err
	}
	if e.Contract.Kind(query.Function) != contract.Public {
		err := contract.Refuse(contract.BadInput, "The library has no public function %.*q.", maxFunctionName, query.Function)
		return encode(refusedReply(err, snapshot.now)), nil
	}
	c := &call{snapshot: snapshot, kind: contract.Public}
	reply := c.run(e.Contract, contract.Request{Function: query.Function, Arguments: query.Arguments})
	if snapshot.failure != nil {
		return nil, snapshot.failure
	}
	return encode(reply), nil
}

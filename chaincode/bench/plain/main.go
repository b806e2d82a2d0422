// Command plain is the baseline of the ledger benchmark: a chaincode that does one blind write. It takes
// the place of rainforest-chaincode in a network of its own, and reads the same configuration.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/hyperledger/fabric-chaincode-go/shim"
	"github.com/hyperledger/fabric-protos-go/peer"
)

type keyValue struct{}

func (keyValue) Init(shim.ChaincodeStubInterface) peer.Response { return shim.Success(nil) }

func (keyValue) Invoke(stub shim.ChaincodeStubInterface) peer.Response {
	var value []byte
	var err error
	switch name, args := stub.GetFunctionAndParameters(); {
	case name == "put" && len(args) == 2:
		err = stub.PutState(args[0], []byte(args[1]))
	case name == "get" && len(args) == 1:
		value, err = stub.GetState(args[0])
	default:
		return shim.Error("The calls are put(key, value) and get(key).")
	}
	if err != nil {
		return shim.Error(err.Error())
	}
	return shim.Success(value)
}

func read(path string) []byte {
	content, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return content
}

func main() {
	if len(os.Args) != 3 || os.Args[1] != "serve" {
		log.Fatal("usage: plain serve CONFIG.json")
	}
	var config struct {
		TLS     struct{ Key, Certificate, ClientCA string }
		Enclave struct{ PackageID, Address string }
	}
	if err := json.Unmarshal(read(os.Args[2]), &config); err != nil {
		log.Fatal(err)
	}
	server := shim.ChaincodeServer{
		CCID:     config.Enclave.PackageID,
		Address:  config.Enclave.Address,
		CC:       keyValue{},
		TLSProps: shim.TLSProperties{Key: read(config.TLS.Key), Cert: read(config.TLS.Certificate), ClientCACerts: read(config.TLS.ClientCA)},
	}
	log.Fatal(server.Start())
}

// Package fabrictest is an in-memory peer for unit tests. No program imports it.
package fabrictest

import (
	"crypto/ed25519"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/hyperledger/fabric-chaincode-go/shim"
	"github.com/hyperledger/fabric-protos-go/ledger/queryresult"
	"github.com/hyperledger/fabric-protos-go/msp"
	"github.com/hyperledger/fabric-protos-go/peer"
	"github.com/hyperledger/fabric-protos-go/peer/lifecycle"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/enclave/protocol"
)

// Peer holds one channel.
type Peer struct {
	Channel    string
	Chaincodes map[string]shim.Chaincode
	// State is the committed values by chaincode, then key.
	State map[string]map[string][]byte
	// Version is that of every committed chaincode definition.
	Version string
	// OnGet, if set, sees each read and may fail it.
	OnGet func(key string) error
}

// NewPeer returns a peer with no chaincodes.
func NewPeer(channel string) *Peer {
	return &Peer{Channel: channel, Chaincodes: map[string]shim.Chaincode{}, State: map[string]map[string][]byte{}}
}

// Proposal is one call of a chaincode.
type Proposal struct {
	Sender    []byte
	Chaincode string
	Function  string
	Args      [][]byte
	Transient map[string][]byte
}

// Evaluate runs a proposal and drops its writes.
func (p *Peer) Evaluate(proposal Proposal) ([]byte, error) {
	result, _, err := p.simulate(proposal)
	return result, err
}

// Submit runs a proposal and commits its writes.
func (p *Peer) Submit(proposal Proposal) error {
	_, writes, err := p.simulate(proposal)
	if err != nil {
		return err
	}
	state := map[string][]byte{}
	maps.Copy(state, p.State[proposal.Chaincode])
	maps.Copy(state, writes)
	maps.DeleteFunc(state, func(_ string, value []byte) bool { return value == nil })
	p.State[proposal.Chaincode] = state
	return nil
}

func (p *Peer) simulate(proposal Proposal) (result []byte, writes map[string][]byte, err error) {
	s := &stub{peer: p, proposal: proposal, writes: map[string][]byte{}}
	response := p.Chaincodes[proposal.Chaincode].Invoke(s)
	if response.Status != shim.OK {
		return nil, nil, errors.New(response.Message)
	}
	return response.Payload, s.writes, nil
}

// WantRefusal fails the test unless a chaincode's error has this code and mentions the cause.
func WantRefusal(t testing.TB, err error, code contract.Code, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), string(code)+": ") || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want %s about %q", err, code, cause)
	}
}

// Identity returns a sender with a role, such as "admin" or "client", in an organisation.
func Identity(mspID, role string) []byte {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{SerialNumber: big.NewInt(1), Subject: pkix.Name{OrganizationalUnit: []string{role}}}
	der := protocol.Must(x509.CreateCertificate(nil, template, template, key.Public(), key))
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	return encode(&msp.SerializedIdentity{Mspid: mspID, IdBytes: certificate})
}

func encode(message protoadapt.MessageV1) []byte {
	return protocol.Must(proto.Marshal(protoadapt.MessageV2Of(message)))
}

// stub, like Fabric's, does not show a call its own writes.
type stub struct {
	shim.ChaincodeStubInterface
	peer     *Peer
	proposal Proposal
	writes   map[string][]byte
}

func (s *stub) GetChannelID() string                     { return s.peer.Channel }
func (s *stub) GetCreator() ([]byte, error)              { return s.proposal.Sender, nil }
func (s *stub) GetTransient() (map[string][]byte, error) { return s.proposal.Transient, nil }
func (s *stub) DelState(key string) error                { return s.PutState(key, nil) }

func (s *stub) GetArgs() [][]byte {
	return append([][]byte{[]byte(s.proposal.Function)}, s.proposal.Args...)
}

func (s *stub) GetState(key string) ([]byte, error) {
	if s.peer.OnGet != nil {
		if err := s.peer.OnGet(key); err != nil {
			return nil, err
		}
	}
	return s.peer.State[s.proposal.Chaincode][key], nil
}

func (s *stub) GetStateByRange(start, end string) (shim.StateQueryIteratorInterface, error) {
	state, found := s.peer.State[s.proposal.Chaincode], new(rows)
	for _, key := range slices.Sorted(maps.Keys(state)) {
		if start <= key && key < end {
			*found = append(*found, &queryresult.KV{Key: key, Value: state[key]})
		}
	}
	return found, nil
}

type rows []*queryresult.KV

func (r *rows) HasNext() bool { return len(*r) > 0 }
func (r *rows) Close() error  { return nil }

func (r *rows) Next() (row *queryresult.KV, err error) {
	row, *r = (*r)[0], (*r)[1:]
	return row, nil
}

func (s *stub) PutState(key string, value []byte) error {
	s.writes[key] = value
	return nil
}

func (s *stub) InvokeChaincode(chaincode string, args [][]byte, _ string) peer.Response {
	if chaincode == "_lifecycle" {
		return shim.Success(encode(&lifecycle.QueryChaincodeDefinitionResult{Version: s.peer.Version}))
	}
	inner := Proposal{Sender: s.proposal.Sender, Chaincode: chaincode, Function: string(args[0]), Args: args[1:]}
	result, err := s.peer.Evaluate(inner)
	if err != nil {
		return shim.Error(err.Error())
	}
	return shim.Success(result)
}

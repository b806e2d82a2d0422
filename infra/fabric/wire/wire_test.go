package wire

import (
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/hyperledger/fabric-protos-go/common"
	"github.com/hyperledger/fabric-protos-go/gossip"
	"github.com/hyperledger/fabric-protos-go/orderer"
	"github.com/hyperledger/fabric/protoutil"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/encoding"
)

func init() { Guard() }

type fakeOrderer struct {
	orderer.UnimplementedAtomicBroadcastServer
	entries chan [][]byte
}

func (o *fakeOrderer) Deliver(stream orderer.AtomicBroadcast_DeliverServer) error {
	block := &common.Block{Header: &common.BlockHeader{Number: 7}, Data: &common.BlockData{Data: <-o.entries}}
	return stream.Send(&orderer.DeliverResponse{Type: &orderer.DeliverResponse_Block{Block: block}})
}

func TestABlockArrivesOnlyAsItWasCut(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server, fake := grpc.NewServer(), &fakeOrderer{entries: make(chan [][]byte, 1)}
	orderer.RegisterAtomicBroadcastServer(server, fake)
	go server.Serve(listener)
	defer server.Stop()
	connection, err := grpc.Dial(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	check := func(isGenuine bool, entries ...[]byte) {
		fake.entries <- entries
		stream, err := orderer.NewAtomicBroadcastClient(connection).Deliver(t.Context())
		if err == nil {
			_, err = stream.Recv()
		}
		if isGenuine != (err == nil) || (err != nil && !strings.Contains(err.Error(), "not one whole transaction")) {
			t.Errorf("%q: %v", entries, err)
		}
	}

	first := protoutil.MarshalOrPanic(&common.Envelope{Payload: []byte("first"), Signature: []byte("hers")})
	joined := slices.Concat(first, protoutil.MarshalOrPanic(&common.Envelope{Payload: []byte("second"), Signature: []byte("his")}))
	check(false, joined)
	for cut := range len(joined) + 1 {
		check(cut == len(first), joined[:cut], joined[cut:])
	}
}

func TestGossipIsRefused(t *testing.T) {
	if encoding.GetCodec("proto").Unmarshal(protoutil.MarshalOrPanic(&gossip.Envelope{Payload: []byte{1}}), &gossip.Envelope{}) == nil {
		t.Error("it was taken")
	}
}

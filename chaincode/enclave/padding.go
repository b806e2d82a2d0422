package enclave

import (
	"encoding/binary"
	"slices"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/gen/enclavepb"
)

const (
	smallestBucket = 512
	bucketStep     = 8192
	// From 128 bytes up to a step more, the padding field's tag and length always take three bytes.
	leastPadding  = 128
	paddingHeader = 3
	lengthSize    = 4
)

// bucket rounds a size up to a power of two, and past one step to whole steps.
func bucket(size int) int {
	if size > bucketStep {
		return (size + bucketStep - 1) / bucketStep * bucketStep
	}
	fitting := smallestBucket
	for fitting < size {
		fitting *= 2
	}
	return fitting
}

func encodePadded(reply *enclavepb.Reply) []byte {
	size := proto.Size(reply) + paddingHeader
	reply.Padding = make([]byte, bucket(size+leastPadding)-size)
	return encode(reply)
}

func padValue(value []byte) []byte {
	padded := make([]byte, bucket(lengthSize+len(value)))
	binary.LittleEndian.PutUint32(padded, uint32(len(value)))
	copy(padded[lengthSize:], value)
	return padded
}

// unpadValue takes only what padValue made, which the cipher guarantees. Requests share the result,
// so appending to it must copy.
func unpadValue(padded []byte) []byte {
	return slices.Clip(padded[lengthSize:][:binary.LittleEndian.Uint32(padded)])
}

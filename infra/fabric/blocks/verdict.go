package blocks

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/hyperledger/fabric-protos-go-apiv2/common"
	"github.com/hyperledger/fabric-protos-go-apiv2/peer"
	"github.com/hyperledger/fabric/common/ledger/util"
	"github.com/hyperledger/fabric/core/ledger/kvledger/txmgmt/rwsetutil"
	"github.com/hyperledger/fabric/core/ledger/kvledger/txmgmt/txmgr"
	"github.com/hyperledger/fabric/protoutil"
)

// hasSoundVerdict checks what a peer adds to a block, which nobody signs: a code for each transaction's validity, and a
// hash of those codes, of what the valid ones wrote, and of that hash in the block before. Without that one it passes.
func hasSoundVerdict(block, before *common.Block) bool {
	codes, hash := block.Metadata.Metadata[validity], block.Metadata.Metadata[commitHash]
	switch {
	case len(codes) != len(block.Data.Data):
		return false
	case block.Header.Number == 0:
		return isValid(codes[0]) && len(hash) == 0
	case before == nil:
		return true
	}
	previous, err := protoutil.GetMetadataFromBlock(before, commitHash)
	if err != nil {
		return false
	}
	written, err := writesOf(block)
	if err != nil {
		return false
	}
	wanted := sha256.Sum256(slices.Concat(appendSized(nil, codes), protoutil.MarshalOrPanic(written), previous.Value))
	return bytes.Equal(hash, protoutil.MarshalOrPanic(&common.Metadata{Value: wanted[:]}))
}

func isValid(code byte) bool { return peer.TxValidationCode(code) == peer.TxValidationCode_VALID }

type stateKey struct{ namespace, collection, key string }

// writesOf lists a block's writes as Fabric does for that hash. A change of the channel's configuration is not among them.
func writesOf(block *common.Block) (*txmgr.Updates, error) {
	writes := map[stateKey]*txmgr.KVWrite{}
	for at, envelope := range block.Data.Data {
		if !isValid(block.Metadata.Metadata[validity][at]) || at == 0 && protoutil.IsConfigBlock(block) {
			continue
		}
		action, err := protoutil.GetActionFromEnvelope(envelope)
		if err != nil {
			return nil, err
		}
		var sets rwsetutil.TxRwSet
		if err := sets.FromProtoBytes(action.Results); err != nil {
			return nil, err
		}
		version := slices.Concat(util.EncodeOrderPreservingVarUint64(block.Header.Number), util.EncodeOrderPreservingVarUint64(uint64(at)))
		add := func(key stateKey, value []byte, isDelete bool) {
			if isDelete {
				value = nil
			}
			writes[key] = &txmgr.KVWrite{Key: []byte(key.key), Value: value, IsDelete: isDelete, VersionBytes: version}
		}
		for _, set := range sets.NsRwSets {
			for _, write := range set.KvRwSet.Writes {
				add(stateKey{set.NameSpace, "", write.Key}, write.Value, rwsetutil.IsKVWriteDelete(write))
			}
			for _, private := range set.CollHashedRwSets {
				for _, write := range private.HashedRwSet.HashedWrites {
					add(stateKey{set.NameSpace, private.CollectionName, string(write.KeyHash)}, write.ValueHash, rwsetutil.IsKVWriteHashDelete(write))
				}
			}
		}
	}
	return inOrder(writes), nil
}

// inOrder names each namespace and collection only at its first write.
func inOrder(writes map[stateKey]*txmgr.KVWrite) *txmgr.Updates {
	keys := slices.SortedFunc(maps.Keys(writes), func(a, b stateKey) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.collection, b.collection), cmp.Compare(a.key, b.key))
	})
	updates := new(txmgr.Updates)
	var last stateKey
	for _, key := range keys {
		write := writes[key]
		if key.namespace != last.namespace {
			write.Namespace, last.collection = key.namespace, ""
		}
		if key.collection != last.collection {
			write.Collection = key.collection
		}
		updates.Kvwrites, last = append(updates.Kvwrites, write), key
	}
	return updates
}

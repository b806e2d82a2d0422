package library

import (
	"bytes"
	"cmp"
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

const apiKeyIDSize = 8

// apiKeyID is short enough to type. It only finds the record, which holds the whole hash.
func apiKeyID(keyID []byte) []byte { return keyID[:apiKeyIDSize] }

func (c *call) loadAPIKey(keyID []byte) error {
	key, err := load[pb.ApiKey](c, apiKeyKey(apiKeyID(keyID)))
	if bytes.Equal(key.GetKeyId(), keyID) {
		c.apiKey = key
	}
	return err
}

func (c *call) checkAPIKey() error {
	switch {
	case c.apiKey == nil:
		return contract.Refuse(contract.Forbidden, "This library has issued no such API key.")
	case c.apiKey.RevokedAt != 0:
		return contract.Refuse(contract.Forbidden, "That API key has been revoked.")
	}
	return nil
}

func createAPIKey(c *call, request *pb.CreateApiKeyRequest) (*pb.CreateApiKeyResponse, error) {
	if err := cmp.Or(
		checkSize("API key's hash", request.KeyId, sha256.Size), checkRequiredLine("API key's name", request.Name, maxNameLength),
	); err != nil {
		return nil, err
	}
	id := apiKeyID(request.KeyId)
	known, err := c.Get(apiKeyKey(id))
	if err != nil {
		return nil, err
	}
	if known != nil {
		return nil, contract.Refuse(contract.BadInput, "An API key with that id was made before.")
	}
	key := &pb.ApiKey{KeyId: request.KeyId, Name: request.Name, CreatedBy: c.account.Member.Account, CreatedAt: c.Now().Unix()}
	return &pb.CreateApiKeyResponse{Key: key}, cmp.Or(
		c.store(apiKeyKey(id), key), c.appendTo(apiKeyList, id), c.record(&pb.LogEntry{Event: "apiKeyCreated", Text: key.Name}),
	)
}

func listAPIKeys(c *call, request *pb.ListApiKeysRequest) (*pb.ListApiKeysResponse, error) {
	ids, next, err := c.readBack(apiKeyList, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListApiKeysResponse{Next: next}
	for _, id := range ids {
		key, err := loadNamed[pb.ApiKey](c, apiKeyKey(id))
		if err != nil {
			return nil, err
		}
		response.Keys = append(response.Keys, key)
	}
	return response, nil
}

func revokeAPIKey(c *call, request *pb.RevokeApiKeyRequest) (*pb.RevokeApiKeyResponse, error) {
	key, err := load[pb.ApiKey](c, apiKeyKey(request.Id))
	switch {
	case err != nil:
		return nil, err
	case key == nil:
		return nil, contract.Refuse(contract.NotFound, "No API key has that id.")
	case key.RevokedAt != 0:
		return &pb.RevokeApiKeyResponse{}, nil
	}
	key.RevokedAt = c.Now().Unix()
	return &pb.RevokeApiKeyResponse{}, cmp.Or(
		c.store(apiKeyKey(request.Id), key), c.record(&pb.LogEntry{Event: "apiKeyRevoked", Text: key.Name}),
	)
}

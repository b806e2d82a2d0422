package services

import (
	"cmp"
	"crypto/sha256"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(createAPIKey, listAPIKeys, revokeAPIKey) }

func createAPIKey(c *core.Call, request *pb.CreateApiKeyRequest) (*pb.CreateApiKeyResponse, error) {
	if err := cmp.Or(core.CheckSize("API key's hash", request.KeyId, sha256.Size), core.CheckName("API key's name", request.Name)); err != nil {
		return nil, err
	}
	id := core.APIKeyID(request.KeyId)
	if err := c.CheckAbsent(core.APIKeyKey(id), contract.Refuse(contract.BadInput, "An API key with that id was made before.")); err != nil {
		return nil, err
	}
	key := &pb.ApiKey{KeyId: request.KeyId, Name: request.Name, CreatedBy: c.Account.Member.Account, CreatedAt: c.Now().Unix()}
	if err := c.AppendTo(apiKeyList, id); err != nil {
		return nil, err
	}
	return &pb.CreateApiKeyResponse{Key: key}, c.StoreLogged(core.APIKeyKey(id), key, &pb.LogEntry{Event: "apiKeyCreated", Text: key.Name})
}

func listAPIKeys(c *core.Call, request *pb.ListApiKeysRequest) (*pb.ListApiKeysResponse, error) {
	ids, next, err := c.ReadBack(apiKeyList, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListApiKeysResponse{Next: next}
	for _, id := range ids {
		key, err := core.LoadNamed[pb.ApiKey](c, core.APIKeyKey(id))
		if err != nil {
			return nil, err
		}
		response.Keys = append(response.Keys, key)
	}
	return response, nil
}

func revokeAPIKey(c *core.Call, request *pb.RevokeApiKeyRequest) (*pb.RevokeApiKeyResponse, error) {
	key, err := core.Find[pb.ApiKey](c, core.APIKeyKey(request.Id), contract.Refuse(contract.NotFound, "No API key has that id."))
	if err != nil || key.RevokedAt != 0 {
		return &pb.RevokeApiKeyResponse{}, err
	}
	key.RevokedAt = c.Now().Unix()
	return &pb.RevokeApiKeyResponse{}, c.StoreLogged(core.APIKeyKey(request.Id), key, &pb.LogEntry{Event: "apiKeyRevoked", Text: key.Name})
}

package members

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"time"

	"github.com/cloudflare/circl/sign/mldsa/mldsa65"
	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/books"
	"rainforest/chaincode/library/core"
	"rainforest/cores"
)

func init() { core.Handle(AppointSteward, dismissSteward, getSteward) }

const (
	stewardKey   = "steward"
	passLifetime = 10 * time.Minute
)

func AppointSteward(c *core.Call, request *pb.AppointStewardRequest) (*pb.AppointStewardResponse, error) {
	present, err := core.Load[pb.Steward](c, stewardKey)
	if err != nil || present != nil && proto.Equal(present.Keys, request.Keys) {
		return &pb.AppointStewardResponse{Account: present.GetAccount()}, err
	}
	if err := checkStewardKeys(c, request.Keys); err != nil {
		return nil, err
	}
	if err := c.NeedsApproval(c.Policy().GetRoles(), "Appointing a steward"); err != nil {
		return nil, err
	}
	if present != nil {
		if err := dismiss(c, present); err != nil {
			return nil, err
		}
	}
	number, err := openStewardAccount(c, request.Keys)
	if err != nil {
		return nil, err
	}
	steward := &pb.Steward{Account: number, Keys: request.Keys, AppointedAt: c.Now().Unix()}
	return &pb.AppointStewardResponse{Account: number}, c.StoreLogged(stewardKey, steward, &pb.LogEntry{Event: "stewardAppointed"})
}

// checkStewardKeys refuses a key that the library knows, so a dismissed steward stays dismissed and nobody else's key is taken over.
func checkStewardKeys(c *core.Call, keys *pb.StewardKeys) error {
	if err := cmp.Or(
		core.CheckSize("steward's public key", keys.GetPublicKey(), mldsa65.PublicKeySize),
		checkEncapsulationKey(keys.GetEncapsulationKey()),
	); err != nil {
		return err
	}
	keyID := c.KeyID(keys.PublicKey)
	errUsed := contract.Refuse(contract.BadInput, "Those keys have been used in this library before. A steward needs new ones.")
	if err := c.CheckAbsent(core.SignerKey(keyID), errUsed); err != nil {
		return err
	}
	apiKey, err := core.Load[pb.ApiKey](c, core.APIKeyKey(core.APIKeyID(keyID)))
	if bytes.Equal(apiKey.GetKeyId(), keyID) {
		return errUsed
	}
	return err
}

// openStewardAccount leaves it off the roll.
func openStewardAccount(c *core.Call, keys *pb.StewardKeys) (number string, err error) {
	if number, err = c.FreeAccountNumber(); err != nil {
		return "", err
	}
	keyID := c.KeyID(keys.PublicKey)
	if err := c.Store(core.SignerKey(keyID), &pb.KeyRecord{Account: number}); err != nil {
		return "", err
	}
	return number, c.StoreAccount(&pb.AccountRecord{
		Member: &pb.Member{
			Account: number, Roles: []pb.Role{pb.Role_ROLE_STEWARD}, EncapsulationKey: keys.EncapsulationKey, JoinedAt: c.Now().Unix(),
		},
		KeyIds:  [][]byte{keyID},
		Balance: &pb.Balance{Commitment: make([]byte, cores.CommitmentSize)},
	})
}

// dismissSteward never waits for a committee, since it is the answer to a stolen key.
func dismissSteward(c *core.Call, request *pb.DismissStewardRequest) (*pb.DismissStewardResponse, error) {
	present, err := core.Load[pb.Steward](c, stewardKey)
	switch {
	case err != nil || present == nil:
		return &pb.DismissStewardResponse{}, err
	case present.Account != request.Account:
		return nil, core.ChangedMeanwhile("the steward")
	}
	return &pb.DismissStewardResponse{}, dismiss(c, present)
}

func dismiss(c *core.Call, steward *pb.Steward) error {
	account, err := c.LoadAccount(steward.Account)
	if err != nil {
		return err
	}
	if err := books.ShutOut(c, account.Member); err != nil {
		return err
	}
	if err := c.Delete(stewardKey); err != nil {
		return err
	}
	account.Member.Closed, account.Member.EncapsulationKey = true, nil
	return c.StoreLogged(core.AccountKey(steward.Account), account, &pb.LogEntry{Event: "stewardDismissed"})
}

func getSteward(c *core.Call, request *pb.GetStewardRequest) (*pb.GetStewardResponse, error) {
	steward, err := core.Load[pb.Steward](c, stewardKey)
	response := &pb.GetStewardResponse{Steward: steward}
	if err != nil || steward == nil || len(request.MessageHash) == 0 {
		return response, err
	}
	if err := core.CheckSize("message's hash", request.MessageHash, sha256.Size); err != nil {
		return nil, err
	}
	member := c.Account.Member
	response.Pass, err = c.NotarizeMessage("steward-pass", &pb.StewardPass{
		Account: member.Account, Roles: member.Roles, MessageHash: request.MessageHash, ExpiresAt: c.Now().Add(passLifetime).Unix(),
	})
	return response, err
}

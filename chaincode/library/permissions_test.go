package library

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
)

func TestTheTableMatchesTheDeclaredServices(t *testing.T) {
	declared := 0
	services := pb.File_rainforest_library_v1_service_proto.Services()
	for i := range services.Len() {
		for j := range services.Get(i).Methods().Len() {
			method := services.Get(i).Methods().Get(j)
			want := contract.Write
			if services.Get(i).Name() == "PublicService" {
				want = contract.Public
			} else if method.Options().(*descriptorpb.MethodOptions).GetIdempotencyLevel() == descriptorpb.MethodOptions_NO_SIDE_EFFECTS {
				want = contract.Read
			}
			name := string(method.Name())
			equal(t, name, New(Config{}).Kind(strings.ToLower(name[:1])+name[1:]), want)
			declared++
		}
	}
	equal(t, "actions", len(actions), declared)
}

func TestEachActionIsRefusedOutsideItsAudience(t *testing.T) {
	const members = "reader subscriber librarian treasurer"
	const keyHolders, everyone = "stranger integrator " + members, "nobody stranger integrator " + members
	allowed := map[string]string{
		"found": keyHolders, "register": keyHolders, "getOutcome": keyHolders,
		"getStatus": members, "topUp": members, "pay": members, "reserveId": members,
		"getGift":     keyHolders,
		"getDeposits": members, "declineRefund": members, "getBoxGrant": members, "closeAccount": members,
		"redeemGift": members, "replaceKeys": members,
		"listMembers": "librarian treasurer", "getLog": "librarian treasurer",
		"listDeposits": "treasurer", "voidDeposit": "treasurer", "issueGifts": "treasurer", "offerRefund": "treasurer",
		"getTreasury": "treasurer", "shareTreasuryKeys": "treasurer", "tagReferences": "treasurer",
		"updateSettings": "librarian", "invite": "librarian", "setSuspended": "librarian", "grantMonths": "librarian",
		"moveMonths": "librarian", "updateBooks": "librarian", "withdrawBook": "librarian", "rekeyBook": "librarian",
		"createApiKey": "librarian", "listApiKeys": "librarian", "revokeApiKey": "librarian",
		"verifySignature": everyone, "getClaim": everyone, "getStoredCiphertext": everyone,
		"recordClaim": "integrator", "storeCiphertext": "integrator", "applyToken": "integrator",
		"getCommittee": "librarian treasurer", "getProposal": "librarian treasurer", "propose": "librarian treasurer",
		"withdrawProposal": "librarian treasurer", "declineProposal": "librarian", "joinCommittee": "librarian",
		"sendKeyRound": "librarian", "sendSigningRound": "librarian", "restartSigning": "librarian", "finishProposal": "librarian",
		"keepShare": "librarian treasurer", "getShare": "librarian treasurer",
		"findAlgorithm": everyone, "changeAlgorithm": members, "retireAlgorithms": "librarian",
		"getAccess":    "subscriber librarian",
		"findMember":   "librarian treasurer",
		"issueDeposit": "treasurer",
		"setRoles":     "librarian", "getUploadGrant": "librarian", "addBooks": "librarian",
		"getRotation": "librarian", "startRotation": "librarian", "updateShelves": "librarian", "writeShelf": "librarian",
	}
	w := newWorld(t)
	people := map[string]*person{
		"nobody": {world: w}, "stranger": w.stranger(), "reader": w.reader(), "subscriber": w.payer(testPrice).subscribed(1),
		"librarian": w.reader(), "treasurer": w.reader(), "integrator": w.integrator(),
	}
	do[pb.SetRolesResponse](w.founder, "setRoles", &pb.SetRolesRequest{Account: people["librarian"].account, Librarian: true})
	do[pb.SetRolesResponse](w.founder, "setRoles",
		&pb.SetRolesRequest{Account: people["treasurer"].account, Treasurer: true, TreasuryKey: keysOf(foundingEpoch)})

	for function, action := range actions {
		if action.kind == contract.Public {
			continue
		}
		for role, p := range people {
			// Malformed arguments tell who got as far as the handler, and change nothing.
			_, err := p.send(function, []byte{0xff})
			equal(t, function+" reached by "+role, codeOf(err) == contract.BadInput, strings.Contains(allowed[function], role))
		}
	}
}

// FuzzActions expects any arguments to succeed or to be refused by name: never a panic or a bare error.
func FuzzActions(f *testing.F) {
	for function := range actions {
		f.Add(function, []byte{})
		f.Add(function, must(proto.Marshal(&pb.PayRequest{Item: "months/1", FirstMonth: 1, TopUps: []*pb.TopUpStep{{}}})))
		f.Add(function, must(proto.Marshal(&pb.AddBooksRequest{Books: []*pb.NewBook{{}}})))
	}
	f.Fuzz(func(t *testing.T, function string, arguments []byte) {
		for _, p := range []*person{newWorld(t).founder, newWorld(t).integrator(), emptyWorld(t).stranger()} {
			if _, err := p.send(function, arguments); err != nil && codeOf(err) == "" {
				t.Error(err)
			}
		}
	})
}

package library_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library"
)

func TestEachActionIsRefusedOutsideItsAudience(t *testing.T) {
	const members = "reader subscriber librarian treasurer"
	const keyHolders, everyone = "stranger integrator " + members, "nobody stranger integrator steward dismissed " + members
	allowed := map[string]string{
		"found": keyHolders, "register": keyHolders, "getOutcome": keyHolders + " steward dismissed",
		"getStatus": members + " steward", "topUp": members, "pay": members, "reserveId": members,
		"getGift":     keyHolders,
		"getDeposits": members, "declineRefund": members, "getBoxGrant": members, "closeAccount": members,
		"redeemGift": members, "replaceKeys": members,
		"listMembers": "librarian treasurer", "getLog": "librarian treasurer",
		"listDeposits": "treasurer", "voidDeposit": "treasurer", "issueGifts": "treasurer", "offerRefund": "treasurer",
		"getTreasury": "treasurer", "shareTreasuryKeys": "treasurer", "tagReferences": "treasurer",
		"updateSettings": "librarian", "invite": "librarian", "setSuspended": "librarian", "grantMonths": "librarian",
		"moveMonths": "librarian", "updateBooks": "librarian", "withdrawBook": "librarian", "rekeyBook": "librarian",
		"putFiles": "librarian", "removeFile": "librarian", "mergeBooks": "librarian", "splitBook": "librarian",
		"makeBookFree": "librarian", "putList": "librarian", "removeList": "librarian",
		"createApiKey": "librarian", "listApiKeys": "librarian", "revokeApiKey": "librarian",
		"verifySignature": everyone, "getClaim": everyone, "getStoredCiphertext": everyone,
		"recordClaim": "integrator", "storeCiphertext": "integrator", "applyToken": "integrator",
		"getCommittee": "librarian treasurer", "getProposal": "librarian treasurer steward", "propose": "librarian treasurer steward",
		"withdrawProposal": "librarian treasurer", "declineProposal": "librarian", "joinCommittee": "librarian",
		"sendKeyRound": "librarian", "sendSigningRound": "librarian", "restartSigning": "librarian", "finishProposal": "librarian",
		"keepShare": "librarian treasurer", "getShare": "librarian treasurer",
		"getNotaryKey": everyone, "findAlgorithm": everyone, "changeAlgorithm": members, "retireAlgorithms": "librarian",
		"getAccess":    "subscriber librarian steward",
		"findMember":   "librarian treasurer",
		"issueDeposit": "treasurer steward", "findPayees": "treasurer steward",
		"setRoles": "librarian", "getUploadGrant": "librarian", "addBooks": "librarian",
		"getRotation": "librarian steward", "startRotation": "librarian steward",
		"updateShelves": "librarian steward", "writeShelf": "librarian steward",
		"issueDeposits": "treasurer", "findReferences": "treasurer", "getTreasuryNotes": "treasurer", "putTreasuryNotes": "treasurer",
		"appointSteward": "librarian", "dismissSteward": "librarian", "getSteward": members,
		"reportIncident": "steward", "listIncidents": "treasurer", "settleIncident": "treasurer",
		"listInvitations": "librarian", "withdrawInvitation": "librarian", "setMemberNumber": "librarian", "getInvitation": everyone,
	}
	public := []string{"getFacts", "getChanges", "getCataloguePage", "getLists", "getShelf", "getKeyring", "listNameKeys", "listErasedNameKeys", "checkKeys", "witnessPin"}
	Equal(t, "actions", len(library.Kinds(Rules)), len(allowed)+len(public))
	w := NewWorld(t)
	people := map[string]*Person{
		"nobody": {World: w}, "stranger": w.Stranger(), "reader": w.Reader(), "subscriber": w.Payer(TestPrice).Subscribed(1),
		"librarian": w.Reader(), "treasurer": w.Reader(), "integrator": w.Integrator(),
	}
	people["dismissed"] = w.Steward()
	people["steward"] = w.Steward()
	Do[pb.SetRolesResponse](w.Founder, "setRoles", &pb.SetRolesRequest{Account: people["librarian"].Account, Librarian: true})
	Do[pb.SetRolesResponse](w.Founder, "setRoles",
		&pb.SetRolesRequest{Account: people["treasurer"].Account, Treasurer: true, TreasuryKey: KeysOf(FoundingEpoch)})

	for function, kind := range library.Kinds(Rules) {
		isRead := regexp.MustCompile(`^(get|list|find|verify)`).MatchString(function)
		Equal(t, function+" is public", kind == contract.Public, slices.Contains(public, function))
		Equal(t, function+" writes", kind == contract.Write, !isRead && kind != contract.Public)
		if kind == contract.Public {
			continue
		}
		for role, p := range people {
			// Malformed arguments tell who got as far as the handler, and change nothing.
			_, err := p.Send(function, []byte{0xff})
			Equal(t, function+" reached by "+role, CodeOf(err) == contract.BadInput, strings.Contains(allowed[function], role))
		}
	}
}

// FuzzActions expects any arguments to succeed or to be refused by name: never a panic or a bare error.
func FuzzActions(f *testing.F) {
	for function := range library.Kinds(Rules) {
		f.Add(function, []byte{})
		f.Add(function, Must(proto.Marshal(&pb.PayRequest{Item: "months/1", FirstMonth: 1, TopUps: []*pb.TopUpStep{{}}})))
		f.Add(function, Must(proto.Marshal(&pb.AddBooksRequest{Books: []*pb.NewBook{{}}})))
	}
	f.Fuzz(func(t *testing.T, function string, arguments []byte) {
		for _, p := range []*Person{NewWorld(t).Founder, NewWorld(t).Integrator(), NewWorld(t).Steward(), EmptyWorld(t).Stranger()} {
			if _, err := p.Send(function, arguments); err != nil && CodeOf(err) == "" {
				t.Error(err)
			}
		}
	})
}

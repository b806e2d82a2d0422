package committee

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	"rainforest/chaincode/library/core"
	"rainforest/cores/threshold"
)

func init() { core.Handle(joinCommittee, sendKeyRound) }

const (
	keyRounds = 4
	// keyCounter never rises: a formation that fails is proposed again, with new keys.
	keyCounter = 0
)

func checkNewCommittee(c *core.Call, committee *pb.NewCommittee) error {
	size := len(committee.Accounts)
	switch {
	case committee.Threshold < 2 || int(committee.Threshold) > size || size > int(limits.Max_COMMITTEE_MEMBERS):
		return contract.Refuse(contract.BadInput, "A committee has 2 to %d members, and needs from 2 to all of them.", limits.Max_COMMITTEE_MEMBERS)
	case len(slices.Compact(slices.Sorted(slices.Values(committee.Accounts)))) < size:
		return contract.Refuse(contract.BadInput, "An account is named twice.")
	case (committee.Policy == nil) != (c.Library.Committee != nil):
		return contract.Refuse(contract.BadInput, "A first committee needs a policy, and a later one inherits it.")
	}
	for _, number := range committee.Accounts {
		account, err := c.FindAccount(number)
		if err != nil {
			return err
		}
		if !core.HasRole(account.Member, pb.Role_ROLE_LIBRARIAN) {
			return contract.Refuse(contract.BadInput, "Account %s is no librarian. Appoint her first.", number)
		}
	}
	return cmp.Or(checkPolicy(committee.Policy), checkBarred(c, committee))
}

func checkBarred(c *core.Call, next *pb.NewCommittee) error {
	present := c.Library.Committee
	for _, number := range next.Barred {
		if !slices.Contains(present.GetAccounts(), number) || slices.Contains(next.Accounts, number) {
			return contract.Refuse(contract.BadInput, "Only a member who leaves the committee can be barred from its handover.")
		}
	}
	if len(present.GetAccounts())-len(next.Barred) < int(present.GetThreshold()) {
		return contract.Refuse(contract.BadInput, "At least %d members must be left to sign the handover.", present.GetThreshold())
	}
	return nil
}

func startFormation(c *core.Call, p *proposal) error {
	witnesses, err := c.Witnesses()
	p.Formation = &pb.Formation{
		Epoch: c.Library.Committee.GetEpoch() + 1, Sent: make([]uint32, len(p.change.GetCommittee().Accounts)), Witnesses: witnesses,
	}
	return err
}

// libraryHash is how rosters and receipts name the library.
func libraryHash(c *core.Call) threshold.Hash {
	return sha256.Sum256(contract.Fields("rainforest-committee-library-v1", []byte(c.LibraryID())))
}

// turnInFormation finds the caller's seat, if her next message is the one with this number and its round has begun.
func turnInFormation(c *core.Call, p *proposal, message uint32) (int, error) {
	member := slices.Index(p.change.GetCommittee().GetAccounts(), c.Account.Member.Account)
	if member < 0 {
		return 0, errNotAsked
	}
	if sent := p.Formation.Sent; message > keyRounds || sent[member] != message || slices.Min(sent) < message {
		return 0, errOutOfTurn
	}
	p.Formation.Sent[member]++
	return member, nil
}

func joinCommittee(c *core.Call, request *pb.JoinCommitteeRequest) (*pb.JoinCommitteeResponse, error) {
	return &pb.JoinCommitteeResponse{}, amend(c, request.Id, func(p *proposal, _ *pb.Motion) error {
		earlier, err := entriesOf(c, p)
		if err != nil {
			return err
		}
		member, err := turnInFormation(c, p, 0)
		if err != nil {
			return err
		}
		entry := memberOf(request.Entry)
		isTaken := slices.ContainsFunc(earlier, func(other threshold.Member) bool {
			return bytes.Equal(other.IdentityKey, entry.IdentityKey) || bytes.Equal(other.KEMKey, entry.KEMKey)
		})
		if isTaken || !entry.IsValid() || !strings.HasSuffix(entry.Name, seatName(c.Account.Member.Account)) {
			return contract.Refuse(contract.BadInput, "An entry needs valid keys of its own, and a name that ends with your account's number.")
		}
		return c.Store(entryKey(p.Id, member), request.Entry)
	})
}

// seatName is how rosters and reasons name a member. They stay in the blocks, so her own name is added only by the device that shows them.
func seatName(number string) string { return "(" + number + ")" }

func memberOf(entry *pb.RosterEntry) threshold.Member {
	return threshold.Member{Name: entry.GetName(), IdentityKey: entry.GetIdentityKey(), KEMKey: entry.GetKemKey()}
}

// entriesOf lists those who have joined.
func entriesOf(c *core.Call, p *proposal) (members []threshold.Member, err error) {
	for member, sent := range p.Formation.GetSent() {
		if sent == 0 {
			continue
		}
		entry, err := core.LoadNamed[pb.RosterEntry](c, entryKey(p.Id, member))
		if err != nil {
			return nil, err
		}
		members = append(members, memberOf(entry))
	}
	return members, nil
}

func rosterOf(c *core.Call, p *proposal) (*threshold.Roster, error) {
	formation := p.Formation
	members, err := entriesOf(c, p)
	if err != nil {
		return nil, err
	}
	witnesses, err := threshold.WitnessesHash(len(formation.Witnesses)/2+1, formation.Witnesses)
	if err != nil {
		return nil, err
	}
	return threshold.MakeRoster(libraryHash(c), witnesses, formation.Epoch, int(p.change.GetCommittee().Threshold), members)
}

// wholeRounds returns the first rounds, which every member has sent.
func wholeRounds(c *core.Call, p *proposal, count int) (rounds []*pb.KeyRound, err error) {
	for round := 1; round <= count; round++ {
		whole := new(pb.KeyRound)
		for member := range p.Formation.Sent {
			part, err := core.LoadNamed[pb.KeyRound](c, keyRoundKey(p.Id, round, member))
			if err != nil {
				return nil, err
			}
			whole.Broadcasts, whole.Seals = append(whole.Broadcasts, part.Broadcasts...), append(whole.Seals, part.Seals...)
		}
		rounds = append(rounds, whole)
	}
	return rounds, nil
}

func broadcastsOf(c *core.Call, p *proposal, count int) (broadcasts [][][]byte, err error) {
	rounds, err := wholeRounds(c, p, count)
	for _, round := range rounds {
		broadcasts = append(broadcasts, round.Broadcasts)
	}
	return broadcasts, err
}

func describeFormation(c *core.Call, p *proposal, response *pb.GetProposalResponse) error {
	whole := int(slices.Min(p.Formation.Sent))
	if whole == 0 {
		return nil
	}
	roster, err := rosterOf(c, p)
	if err != nil {
		return err
	}
	response.Roster = roster.Bytes
	response.Rounds, err = wholeRounds(c, p, whole-1)
	return err
}

func sendKeyRound(c *core.Call, request *pb.SendKeyRoundRequest) (*pb.SendKeyRoundResponse, error) {
	if request.Round == 0 || request.Round > 1 && len(request.Seals) > 0 {
		return nil, contract.Refuse(contract.BadInput, "Rounds count from 1, and only the first has seals.")
	}
	return &pb.SendKeyRoundResponse{}, amend(c, request.Id, func(p *proposal, _ *pb.Motion) error {
		member, err := turnInFormation(c, p, request.Round)
		if err != nil {
			return err
		}
		round := int(request.Round)
		roster, err := rosterOf(c, p)
		if err != nil {
			return err
		}
		earlier, err := broadcastsOf(c, p, round-1)
		if err != nil {
			return err
		}
		if err = roster.CheckKeyBroadcast(keyCounter, earlier, member, request.Broadcast); err == nil && round == 1 {
			err = roster.CheckSeals(keyCounter, member, request.Seals)
		}
		if err != nil {
			return refuseEnvelope(err)
		}
		err = c.Store(keyRoundKey(p.Id, round, member), &pb.KeyRound{Broadcasts: [][]byte{request.Broadcast}, Seals: request.Seals})
		if err != nil || round < 3 || slices.Min(p.Formation.Sent) <= request.Round {
			return err
		}
		return closeKeyRound(c, p, roster, round)
	})
}

// closeKeyRound pins round K3, or takes the key from round K4.
func closeKeyRound(c *core.Call, p *proposal, roster *threshold.Roster, round int) error {
	rounds, err := broadcastsOf(c, p, round)
	if err != nil {
		return err
	}
	transcript := threshold.KeyTranscript{K1: rounds[0], K2: rounds[1], K3: rounds[2]}
	var key *threshold.Key
	var pin threshold.Pin
	if round < keyRounds {
		pin, err = roster.KeyPin(keyCounter, transcript)
	} else {
		transcript.K4 = rounds[3]
		key, pin, err = roster.Finish(keyCounter, transcript)
	}
	if cheat, proven := errors.AsType[*threshold.Misbehaviour](err); proven {
		fail(p.Proposal, roster.Members[cheat.Member].Name+" signed "+cheat.Fault+".")
		return nil
	}
	if errors.Is(err, threshold.ErrDisagreement) {
		fail(p.Proposal, "The holders of a share disagree about it, which does not show who is wrong.")
		return nil
	}
	if err != nil {
		return err
	}
	p.Formation.Run = pin.Run[:]
	if err := keepPin(c, pin); err != nil || key == nil {
		return err
	}
	return startHandover(c, p, key)
}

package library

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"rainforest/chaincode/contract"
	"rainforest/chaincode/gen/enclavepb"
	pb "rainforest/chaincode/gen/librarypb"
)

// takes counts how often in a row a write is taken, before it is refused for its rate.
func (w *world) takes(write func() error) int {
	w.Helper()
	for taken := range 1000 {
		if err := write(); err != nil {
			equal(w, "refusal", codeOf(err), contract.RateLimited)
			return taken
		}
	}
	return 1000
}

func (p *person) try(function string, request proto.Message) error {
	_, err := p.send(function, must(proto.Marshal(request)))
	return err
}

func (p *person) registerAgain() error { return p.try("register", p.registration()) }

// becomes makes her the holder of the next key, if the write that the two sign is taken.
func (p *person) becomes(next *person, function string, request proto.Message) error {
	err := p.with(next).try(function, request)
	if err == nil {
		p.keyID, p.algorithm = next.keyID, next.algorithm
	}
	return err
}

func (p *person) swapAlgorithm() error {
	next := p.stranger()
	if p.algorithm == 0 {
		next.algorithm = enclavepb.SignatureAlgorithm_SIGNATURE_ALGORITHM_ML_DSA_87
	}
	return p.becomes(next, "changeAlgorithm", &pb.ChangeAlgorithmRequest{Account: p.account, Locator: random(locatorSize)})
}

func TestEveryWriteThatAReaderCanRepeatForNothingIsRationed(t *testing.T) {
	for name, write := range map[string]func(*person) error{
		"changeAlgorithm": (*person).swapAlgorithm,
		"register":        (*person).registerAgain,
		"replaceKeys": func(p *person) error {
			next := p.stranger()
			return p.becomes(next, "replaceKeys", p.handOver(next))
		},
	} {
		w := newWorld(t)
		p := w.reader()
		repeat := func() error { return write(p) }
		equal(t, name+" at once", w.takes(repeat), 20)
		w.now = w.now.Add(3 * day)
		equal(t, name+" three days later", w.takes(repeat), 3)
		w.now = w.now.Add(1000 * day)
		equal(t, name+" years later", w.takes(repeat), 20)
		w.now = w.now.Add(-900 * day)
		equal(t, name+" once a wrong clock is set right", w.takes(repeat), 20)
	}
}

func TestMonthsThatCostNothingAreRationed(t *testing.T) {
	w := newWorld(t)
	library := decode[pb.LibraryRecord](w.state[libraryKey])
	library.Facts.Price = 0
	w.state[libraryKey] = must(proto.Marshal(library))
	p := w.payer(1).toppedUp()
	equal(t, "other writes", w.takes(p.registerAgain), 20)
	request, _ := p.payRequest(1, 0)
	p.refused("pay", request, contract.RateLimited, "Try again after 2027-02-01T12:00:00Z")
}

func TestASpentRationStopsNothingThatMatters(t *testing.T) {
	w := newWorld(t)
	p := w.payer(5000)
	equal(t, "before she pays", w.takes(p.registerAgain), 20)
	equal(t, "after she pays", w.takes(p.subscribed(1).registerAgain), 20)
	equal(t, "staff", w.takes(w.founder.registerAgain), 1000)

	must(0, w.founder.swapAlgorithm())
	do[pb.RetireAlgorithmsResponse](w.founder, "retireAlgorithms", &pb.RetireAlgorithmsRequest{Algorithms: []enclavepb.SignatureAlgorithm{defaultAlgorithm}})
	must(0, p.swapAlgorithm())
	do[pb.CloseAccountResponse](p.person, "closeAccount", &pb.CloseAccountRequest{})
}

func TestManyNewAccountsShareOneRation(t *testing.T) {
	w := newWorld(t)
	var taken []int
	for range 12 {
		taken = append(taken, w.takes(w.reader().registerAgain))
	}
	equal(t, "ten have theirs, and the rest none", slices.Index(taken, 0), 10)
	equal(t, "a reader with a deposit", w.takes(w.payer(1).registerAgain), 20)
	w.now = w.now.Add(2 * time.Hour)
	equal(t, "two hours later", w.takes(w.reader().registerAgain), 2)
}

func TestANewcomersFirstReservationsNeedNoSharedRation(t *testing.T) {
	w := newWorld(t)
	reservations := func() int {
		p := w.reader()
		return w.takes(func() error { return p.try("reserveId", &pb.ReserveIdRequest{}) })
	}
	for range 10 {
		do[pb.ReserveIdResponse](w.reader(), "reserveId", &pb.ReserveIdRequest{})
		equal(t, "other writes", w.takes(w.reader().registerAgain), 20)
	}
	equal(t, "what is left of it", w.takes(w.reader().registerAgain), 0)
	equal(t, "reservations after that", reservations(), 2)
}

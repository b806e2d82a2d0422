package cores

import (
	"bytes"
	"crypto/sha3"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"
	"testing"
)

// tdueOK unwraps a result that only a broken core would refuse.
func tdueOK[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func tdueRefusal[Value any](_ Value, err error) error { return err }

// tduePattern returns first, first + 1, and so on, modulo 251.
func tduePattern(first, size int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte((first + i) % 251)
	}
	return data
}

func tduePatched(data []byte, offset int, values ...byte) []byte {
	patched := bytes.Clone(data)
	copy(patched[offset:], values)
	return patched
}

// tdueMonth is a full shelf and a rotation, from the inputs of the known answers.
type tdueMonth struct{ seed, key, message, shelf, newSeed, newKey, token []byte }

func newTDUEMonth(t testing.TB) (m tdueMonth) {
	var err error
	coins := tduePattern(64, TDUESeedSize)
	m.seed, m.message = tduePattern(0, TDUESeedSize), tduePattern(0, TDUECapacity)
	m.key = tdueOK(TDUEPublicKey(m.seed))
	m.shelf = tdueOK(tdueEncrypt(m.key, m.message, coins))
	if m.newSeed, m.token, err = tdueRotate(m.seed, coins); err != nil {
		t.Fatal(err)
	}
	m.newKey = tdueOK(TDUEPublicKey(m.newSeed))
	return m
}

// plainTDUEToken is the known answers' token, which takes no floating point to make.
func plainTDUEToken(oldID, newID []byte) []byte {
	token := slices.Concat([]byte("\x01T\x00\x00"), oldID, newID)
	for index := range uint32(14 * 11) {
		scale, width := 1001, 2
		if index%11 < 2 {
			scale, width = 500_001, 3
		}
		input := binary.LittleEndian.AppendUint32([]byte("Rainforest-TDUE-1/vector\x00"), index)
		for _, pair := range sha3.SumSHAKE256(input, 2048) {
			for _, b := range []int{int(pair & 15), int(pair >> 4)} {
				entry := scale * (b&1 + b>>1&1 - b>>2&1 - b>>3)
				token = binary.LittleEndian.AppendUint32(token, uint32(entry))[:len(token)+width]
			}
		}
	}
	return token
}

func TestTDUEKnownAnswers(t *testing.T) { atEachCPULevel(t, tdueKnownAnswers) }

func tdueKnownAnswers(t *testing.T) {
	var answers map[string]string
	if err := json.Unmarshal(tdueOK(os.ReadFile("testdata/tdue_answers.json")), &answers); err != nil {
		t.Fatal(err)
	}
	m := newTDUEMonth(t)
	plain := plainTDUEToken(TDUEKeyID(m.key), tdueOK(hex.DecodeString(answers["accepted key"])))
	accepted := tdueOK(TDUEAccept(m.key, plain))
	for name, output := range map[string][]byte{
		"public key":       m.key,
		"empty shelf":      tdueOK(tdueEncrypt(m.key, nil, tduePattern(64, TDUESeedSize))),
		"full shelf":       m.shelf,
		"plain token":      plain,
		"accepted key":     accepted,
		"updated shelf":    tdueOK(tdueOK(NewTDUEUpdater(accepted, plain)).Update(0x01020304, m.shelf)),
		"rotated seed":     m.newSeed,
		"rotation's token": m.token,
	} {
		if digest := sha3.Sum256(output); hex.EncodeToString(digest[:]) != answers[name] {
			t.Errorf("%s hashes to %x, want %s", name, digest, answers[name])
		}
	}
}

func TestTDUEShelfLastsUntilWorn(t *testing.T) {
	for _, message := range [][]byte{{}, tduePattern(1, TDUECapacity)} {
		seed := tduePattern(7, TDUESeedSize)
		key := tdueOK(TDUEPublicKey(seed))
		shelf := tdueOK(TDUEEncrypt(key, message))
		for want := range TDUEMaxHops + 1 {
			if id, hops, err := TDUEInspect(shelf); err != nil || hops != want || !bytes.Equal(id, TDUEKeyID(key)) {
				t.Fatalf("after %d updates: key id %x, %d hops, error %v", want, id, hops, err)
			}
			if !bytes.Equal(tdueOK(TDUEDecrypt(seed, shelf)), message) {
				t.Fatalf("the message changed after %d updates", want)
			}
			next, token, err := TDUERotate(seed)
			if err != nil {
				t.Fatal(err)
			}
			seed, key = next, tdueOK(TDUEAccept(key, token))
			shelf, err = tdueOK(NewTDUEUpdater(key, token)).Update(0, shelf)
			if errors.Is(err, ErrTDUEWorn) != (want == TDUEMaxHops) {
				t.Fatalf("update %d: %v", want+1, err)
			}
		}
	}
}

func TestTDUERefusals(t *testing.T) {
	m := newTDUEMonth(t)
	updater := tdueOK(NewTDUEUpdater(m.newKey, m.token))
	updated := tdueOK(updater.Update(1, m.shelf))
	_, _, badResidue := TDUEInspect(tduePatched(m.shelf, TDUEShelfSize-4, 0xFF, 0xFF, 0xFF, 0xFF))
	_, _, noSeed := TDUERotate(nil)
	longRow := tduePatched(m.token, 68, bytes.Repeat([]byte{0x7F}, 3*4096)...)
	for name, c := range map[string]struct{ got, want error }{
		"short seed":         {tdueRefusal(TDUEPublicKey(m.seed[1:])), ErrTDUEFormat},
		"no seed":            {noSeed, ErrTDUEFormat},
		"no token":           {tdueRefusal(NewTDUEUpdater(m.newKey, nil)), ErrTDUEFormat},
		"residue too large":  {badResidue, ErrTDUEFormat},
		"later version":      {tdueRefusal(updater.Update(1, tduePatched(m.shelf, 0, 2))), ErrTDUEVersion},
		"long message":       {tdueRefusal(TDUEEncrypt(m.key, append(m.message, 0))), ErrTDUETooLong},
		"old seed":           {tdueRefusal(TDUEDecrypt(m.seed, updated)), ErrTDUEDecrypt},
		"long row":           {tdueRefusal(TDUEAccept(m.key, longRow)), ErrTDUENotShort},
		"changed entry":      {tdueRefusal(TDUEAccept(m.key, tduePatched(m.token, 68, m.token[68]^1))), ErrTDUERelation},
		"token from another": {tdueRefusal(TDUEAccept(m.newKey, m.token)), ErrTDUEWrongKey},
		"token to another":   {tdueRefusal(NewTDUEUpdater(m.key, m.token)), ErrTDUEWrongKey},
		"updated twice":      {tdueRefusal(updater.Update(1, updated)), ErrTDUEWrongKey},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestTDUEFromManyGoroutines(t *testing.T) {
	m := newTDUEMonth(t)
	updater := tdueOK(NewTDUEUpdater(m.newKey, m.token))
	want := tdueOK(updater.Update(1, m.shelf))
	var group sync.WaitGroup
	for range 16 {
		group.Go(func() {
			if !bytes.Equal(tdueOK(TDUEAccept(m.key, m.token)), m.newKey) ||
				!bytes.Equal(tdueOK(updater.Update(1, m.shelf)), want) ||
				!bytes.Equal(tdueOK(TDUEDecrypt(m.newSeed, want)), m.message) {
				t.Error("a result differs from that of one goroutine alone")
			}
		})
	}
	group.Wait()
}

func BenchmarkTDUE(b *testing.B) {
	m := newTDUEMonth(b)
	updater := tdueOK(NewTDUEUpdater(m.newKey, m.token))
	for name, operation := range map[string]func(){
		"PublicKey":  func() { tdueOK(TDUEPublicKey(m.seed)) },
		"Accept":     func() { tdueOK(TDUEAccept(m.key, m.token)) },
		"NewUpdater": func() { tdueOK(NewTDUEUpdater(m.newKey, m.token)) },
		"Update":     func() { tdueOK(updater.Update(1, m.shelf)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				operation()
			}
		})
	}
}

package cores

import (
	"bytes"
	"crypto/sha3"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"testing"
	"testing/iotest"
)

// exampleRow is as in test/support/fetch_reference.py.
func exampleRow(row, blocks int) []byte {
	size := blocks * FetchBlockSize
	return sha3.SumSHAKE256([]byte(strconv.Itoa(row)), size-1000*row%size)
}

func exampleCrowd(rows, blocks int) Crowd {
	return Crowd{rows, blocks, func(row int) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(exampleRow(row, blocks))), nil
	}}
}

func seedFrom(first byte) []byte {
	seed := make([]byte, 32)
	for i := range seed {
		seed[i] = first + byte(i)
	}
	return seed
}

// fetchTogether asks for each of the rows in one pass, and gives what each asker opens.
func fetchTogether(t *testing.T, answerer *Answerer, crowd Crowd, rows ...int) (opened [][]byte, unreadable int) {
	t.Helper()
	var queries [][]byte
	for i, row := range rows {
		query, err := askForRow(crowd.Rows, row, seedFrom(byte(i)))
		if err != nil {
			t.Fatal(err)
		}
		queries = append(queries, query)
	}
	answers, unreadable, err := answerer.Answer(queries, crowd)
	if err != nil {
		t.Fatal(err)
	}
	for answer := range slices.Chunk(answers, crowd.Blocks*FetchAnswerBlockSize) {
		row, err := openAnswer(answer, seedFrom(byte(len(opened))))
		if err != nil {
			t.Fatal(err)
		}
		opened = append(opened, row)
	}
	return opened, unreadable
}

func expectPadded(t *testing.T, opened, row []byte, blocks int) {
	t.Helper()
	if !bytes.Equal(opened, slices.Concat(row, make([]byte, blocks*FetchBlockSize-len(row)))) {
		t.Error("the wrong bytes came back")
	}
}

func TestFetchAgreesWithTheReference(t *testing.T) {
	var cases []struct {
		Rows, Row, Blocks     int
		Query, Answer, Opened string
	}
	text, err := os.ReadFile("testdata/fetch_answers.json")
	if err = errors.Join(err, json.Unmarshal(text, &cases)); err != nil || len(cases) == 0 {
		t.Fatal("there are no known answers:", err)
	}
	atEachCPULevel(t, func(t *testing.T) {
		answerer := NewAnswerer(2)
		for _, known := range cases {
			query, askErr := askForRow(known.Rows, known.Row, seedFrom(0))
			answer, _, answerErr := answerer.Answer([][]byte{query}, exampleCrowd(known.Rows, known.Blocks))
			opened, openErr := openAnswer(answer, seedFrom(0))
			if err := errors.Join(askErr, answerErr, openErr); err != nil {
				t.Fatal(err)
			}
			for i, data := range [][]byte{query, answer, opened} {
				digest := sha3.Sum256(data)
				if hex.EncodeToString(digest[:]) != []string{known.Query, known.Answer, known.Opened}[i] {
					t.Errorf("with %d rows, the %s differs", known.Rows, []string{"query", "answer", "row"}[i])
				}
			}
		}
	})
}

func TestOnePassGivesEachAskerHerRow(t *testing.T) {
	answerer := NewAnswerer(3)
	for size, rows := range map[int][]int{1: {0}, 2: {1, 0, 1}, 513: {0, 511, 512}, 4096: {4095, 1365}} {
		t.Run(fmt.Sprint(size, " rows"), func(t *testing.T) {
			opened, _ := fetchTogether(t, answerer, exampleCrowd(size, 2), rows...)
			for i, row := range rows {
				expectPadded(t, opened[i], exampleRow(row, 2), 2)
			}
		})
	}
}

func TestABadRowHarmsOnlyItself(t *testing.T) {
	const blocks = 9
	whole := exampleRow(0, blocks)
	crowd := Crowd{4, blocks, func(row int) (io.ReadCloser, error) {
		if row == 0 {
			return nil, os.ErrNotExist
		}
		return io.NopCloser([]io.Reader{
			1: io.MultiReader(bytes.NewReader(whole[:100]), iotest.ErrReader(errors.New("a bad sector"))),
			2: bytes.NewReader(slices.Concat(whole, whole)),
			3: bytes.NewReader(whole),
		}[row]), nil
	}}
	opened, unreadable := fetchTogether(t, NewAnswerer(1), crowd, 0, 1, 2, 3)
	for i, row := range [][]byte{nil, whole[:100], whole, whole} {
		expectPadded(t, opened[i], row, blocks)
	}
	if unreadable != 2 {
		t.Errorf("%d rows were counted as unreadable", unreadable)
	}
}

func TestAnswererRefusesBadQueries(t *testing.T) {
	query, _ := askForRow(2, 0, seedFrom(0))
	for _, bad := range []struct {
		queries [][]byte
		rows    int
		want    error
	}{
		{nil, 2, ErrFetchFormat},
		{[][]byte{query, query[:len(query)-2]}, 2, ErrFetchFormat},
		{[][]byte{query, slices.Concat([]byte{2}, query[1:])}, 2, ErrFetchVersion},
		{[][]byte{query}, 3, ErrFetchFormat},
		{[][]byte{query}, 0, ErrFetchRows},
		{[][]byte{query}, 4097, ErrFetchRows},
	} {
		if _, _, err := NewAnswerer(2).Answer(bad.queries, exampleCrowd(bad.rows, 1)); err != bad.want {
			t.Errorf("got %v instead of %v", err, bad.want)
		}
	}
}

package cores

// #include "fetch.h"
import "C"

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
)

// The bytes of a row that a block holds, and the bytes of an answer that it becomes.
const (
	FetchBlockSize       = C.FETCH_BLOCK_BYTES
	FetchAnswerBlockSize = C.FETCH_ANSWER_BLOCK_BYTES
)

// The refusals of docs/specifications/private-fetch.md. They are returned unwrapped.
var (
	ErrFetchVersion = errors.New("the query's format version is unknown")
	ErrFetchFormat  = errors.New("a query, an answer or a seed is malformed")
	ErrFetchRows    = errors.New("the number of rows, or the row, is out of range")
)

var fetchErrors = [...]error{
	C.FETCH_OK:      nil,
	C.FETCH_VERSION: ErrFetchVersion,
	C.FETCH_FORMAT:  ErrFetchFormat,
	C.FETCH_ROWS:    ErrFetchRows,
}

// Crowd is what an [Answerer] reads: the same run of blocks from each row.
type Crowd struct {
	Rows, Blocks int
	// Open gives a row from the first of those blocks on. It is called from several goroutines. What a row
	// lacks, because it ends early or cannot be read, counts as zeros.
	Open func(row int) (io.ReadCloser, error)
}

// Answerer answers private fetches. It keeps its memory from one call to the next, so calls must take turns.
type Answerer struct{ workers []fetchWorker }

func NewAnswerer(threads int) *Answerer {
	initRing()
	return &Answerer{make([]fetchWorker, threads)}
}

// Answer reads the crowd once, and returns the answers to the queries one after another. It also counts the rows
// that could not be read.
func (a *Answerer) Answer(queries [][]byte, crowd Crowd) (answers []byte, unreadable int, err error) {
	if crowd.Rows < 1 || crowd.Rows > C.FETCH_MAX_ROWS {
		return nil, 0, ErrFetchRows
	}
	groups := rowGroups(crowd.Rows)
	workers := a.workers[:min(len(a.workers), len(groups))]
	joined := slices.Concat(queries...)
	refusals := make([]error, len(workers))
	var taken, failed atomic.Int64
	var running sync.WaitGroup
	for i := range workers {
		running.Go(func() {
			if refusals[i] = workers[i].start(joined, len(queries), crowd); refusals[i] != nil {
				return
			}
			for next := int(taken.Add(1)); next <= len(groups); next = int(taken.Add(1)) {
				failed.Add(workers[i].add(groups[next-1], crowd))
			}
		})
	}
	running.Wait()
	if refusals[0] != nil {
		return nil, 0, refusals[0]
	}
	for _, other := range workers[1:] {
		C.fetch_pass_merge(workers[0].state(), other.state())
	}
	answers = make([]byte, len(queries)*crowd.Blocks*FetchAnswerBlockSize)
	C.fetch_pass_finish(pointer(answers), workers[0].state())
	return answers, int(failed.Load()), nil
}

func rowGroups(rows int) [][]int {
	order := make([]int, 0, rows)
	for place := C.uint32_t(0); len(order) < rows; place++ {
		if row := int(C.fetch_row_at(place)); row < rows {
			order = append(order, row)
		}
	}
	return slices.Collect(slices.Chunk(order, C.FETCH_GROUP_ROWS))
}

// fetchWorker sums the groups of rows that one thread takes.
type fetchWorker struct{ pass, strips []byte }

func (w *fetchWorker) state() unsafe.Pointer { return unsafe.Pointer(pointer(w.pass)) }

func (w *fetchWorker) start(queries []byte, count int, crowd Crowd) error {
	if size := C.fetch_pass_size(C.size_t(count), C.size_t(crowd.Blocks)); size > length(w.pass) {
		w.pass, w.strips = newWorkspace(size), make([]byte, C.FETCH_STRIPS_BYTES)
	}
	return fetchErrors[C.fetch_pass_start(w.state(), pointer(queries), length(queries), C.size_t(count), C.uint32_t(crowd.Rows), C.size_t(crowd.Blocks))]
}

func (w *fetchWorker) add(group []int, crowd Crowd) (unreadable int64) {
	var unread [C.FETCH_GROUP_ROWS]io.Reader
	for seat, row := range group {
		reader, err := crowd.Open(row)
		if err != nil {
			unreadable++
			continue
		}
		defer reader.Close()
		unread[seat] = reader
		C.fetch_pass_choose(w.state(), C.size_t(seat), C.uint32_t(row))
	}
	for first := 0; first < crowd.Blocks; first += C.FETCH_STRIP_BLOCKS {
		var blocks [C.FETCH_GROUP_ROWS]byte
		for seat, reader := range unread {
			if reader == nil {
				continue
			}
			strip := w.strips[seat*C.FETCH_STRIP_BYTES:][:min(crowd.Blocks-first, C.FETCH_STRIP_BLOCKS)*FetchBlockSize]
			size, err := io.ReadFull(reader, strip)
			clear(strip[size:])
			blocks[seat] = byte((size + FetchBlockSize - 1) / FetchBlockSize)
			if err != nil {
				unread[seat] = nil
				if err != io.EOF && err != io.ErrUnexpectedEOF {
					unreadable++
				}
			}
		}
		C.fetch_pass_add(w.state(), C.size_t(first), pointer(w.strips), pointer(blocks[:]))
	}
	return unreadable
}

// askForRow and openAnswer are the device's side, which only tests run natively.
func askForRow(rows, row int, seed []byte) ([]byte, error) {
	initRing()
	query, work := make([]byte, C.fetch_query_size(C.uint32_t(rows))), newWorkspace(C.fetch_device_workspace())
	return query, fetchErrors[C.fetch_ask(pointer(query), C.uint32_t(rows), C.uint32_t(row), pointer(seed), length(seed), unsafe.Pointer(pointer(work)))]
}

func openAnswer(answer, seed []byte) ([]byte, error) {
	row, work := make([]byte, len(answer)/FetchAnswerBlockSize*FetchBlockSize), newWorkspace(C.fetch_device_workspace())
	return row, fetchErrors[C.fetch_open(pointer(row), pointer(answer), length(answer), pointer(seed), length(seed), unsafe.Pointer(pointer(work)))]
}

// The fetch has no tables but the ring's, which TDUE fills too. Filling them twice would race with their readers.
func initRing() { initTDUE() }

// The program in which the API answers private fetches. apps/api/src/fetch/answerer.ts is the other side.
//
// It reads passes from standard input until that ends. A pass is a line of JSON, its queries, and the rows that are not in
// files. For each it writes the number of rows that it could not read, as a little-endian uint32, and then the answers.
package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"rainforest/cores"
)

// Each thread has sums of its own, so this bounds memory.
const maxThreads = 4

// A row lies in the file Path from Offset on, or else follows on standard input and has Size bytes.
type row struct {
	Path   string
	Offset int64
	Size   int
	given  []byte
}

type pass struct {
	Rows                       []row
	Blocks, Queries, QuerySize int
}

func (r row) open() (io.ReadCloser, error) {
	if r.Path == "" {
		return io.NopCloser(bytes.NewReader(r.given)), nil
	}
	file, err := os.Open(r.Path)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{io.NewSectionReader(file, r.Offset, 1<<40), file}, nil
}

func answer(answerer *cores.Answerer, line []byte, in io.Reader, out io.Writer) error {
	var job pass
	err := json.Unmarshal(line, &job)
	take := func(size int) []byte {
		data := make([]byte, size)
		if err == nil {
			_, err = io.ReadFull(in, data)
		}
		return data
	}
	queries := make([][]byte, job.Queries)
	for i := range queries {
		queries[i] = take(job.QuerySize)
	}
	for i := range job.Rows {
		job.Rows[i].given = take(job.Rows[i].Size)
	}
	if err != nil {
		return err
	}
	open := func(i int) (io.ReadCloser, error) { return job.Rows[i].open() }
	answers, unreadable, err := answerer.Answer(queries, cores.Crowd{Rows: len(job.Rows), Blocks: job.Blocks, Open: open})
	if err != nil {
		return err
	}
	if err := binary.Write(out, binary.LittleEndian, uint32(unreadable)); err != nil {
		return err
	}
	_, err = out.Write(answers)
	return err
}

func main() {
	// Nearly all of the heap is sums, which hold no pointers, so collecting often costs little.
	debug.SetGCPercent(25)
	answerer := cores.NewAnswerer(min(runtime.GOMAXPROCS(0), maxThreads))
	for in := bufio.NewReader(os.Stdin); ; {
		line, err := in.ReadBytes('\n')
		if err == io.EOF {
			return
		}
		if err == nil {
			err = answer(answerer, line, in, os.Stdout)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "rainforest-answerer:", err)
			os.Exit(1)
		}
	}
}

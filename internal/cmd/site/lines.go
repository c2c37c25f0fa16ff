package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of the runtime's table of functions, which begins with this mark since Go 1.20.
const (
	functionsMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// These are places in its header.
	functionCountAt, valueTablesAt, functionsAt = 8, 56, 64
	// These are places in one function's record. Each of the first three names one of the value tables.
	stackTableAt, fileTableAt, lineTableAt, otherCountAt, unitAt, otherTablesAt = 16, 20, 24, 28, 32, 44
)

// dropLineTables zeroes the file and line of every instruction, in place. Only a stack trace reads them, and
// it keeps its functions' names. A table of another layout is left as it is.
func dropLineTables(wasm []byte) {
	_, _, segments := segmentsOf(wasm)
	last := segments[len(segments)-1]
	memory := make([]byte, last.address+len(last.bytes))
	for _, each := range segments {
		copy(memory[each.address:], each.bytes)
	}
	start := bytes.Index(memory, []byte(functionsMark))
	if start < 0 {
		return
	}
	number := func(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }
	header := memory[start:]
	tables, functions := header[number(header, valueTablesAt):], header[number(header, functionsAt):]

	// The linker stores equal tables once, so a table of lines may also serve the garbage collector.
	isNeeded, unneeded := map[int]bool{0: true}, []int{}
	for index := range number(header, functionCountAt) {
		record := functions[number(functions, 8*index+4):]
		isNeeded[number(record, stackTableAt)] = true
		for other := range number(record, otherCountAt) {
			isNeeded[number(record, otherTablesAt+4*other)] = true
		}
		unneeded = append(unneeded, number(record, fileTableAt), number(record, lineTableAt))
		clear(record[fileTableAt:otherCountAt])
		clear(record[unitAt:][:8])
	}
	for _, at := range unneeded {
		if !isNeeded[at] {
			isNeeded[at] = true
			clear(tables[at:][:tableLength(tables[at:])])
		}
	}
	for _, each := range segments {
		copy(each.bytes, memory[each.address:])
	}
}

// tableLength takes pairs of varints. A zero in place of any pair but the first ends them.
func tableLength(table []byte) (length int) {
	for length == 0 || table[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[length:])
			length += size
		}
	}
	return length
}

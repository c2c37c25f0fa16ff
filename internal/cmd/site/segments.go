package main

import (
	"encoding/binary"
	"slices"
)

const (
	wasmHeaderBytes = 8
	dataSection     = 11
	// A run of zeros this long is worth a segment's header even before compression.
	longestKeptGap = 256
)

// segment is bytes that a module copies into its memory at the start.
type segment struct {
	address int
	bytes   []byte
}

// joinSegments rewrites a module's data section, and leaves the program and its
// memory as they were. Go's linker starts a segment after every few zeros, and
// the 60,000 headers take 100 KB more of the download than the zeros do.
func joinSegments(wasm []byte) []byte {
	start, end, segments := segmentsOf(wasm)
	var joined []segment
	for _, next := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := next.address - last.address - len(last.bytes); gap >= 0 && gap < longestKeptGap {
				last.bytes = append(append(last.bytes, make([]byte, gap)...), next.bytes...)
				continue
			}
		}
		joined = append(joined, segment{next.address, slices.Clone(next.bytes)})
	}

	body := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, each := range joined {
		// Memory 0, then "i32.const address, end". The address is signed, so its last byte leaves bit 6 clear.
		body = binary.AppendUvarint(append(body, 0, 0x41), uint64(each.address))
		if last := &body[len(body)-1]; *last&0x40 != 0 {
			*last |= 0x80
			body = append(body, 0)
		}
		body = append(binary.AppendUvarint(append(body, 0x0b), uint64(len(each.bytes))), each.bytes...)
	}
	return slices.Concat(wasm[:start], binary.AppendUvarint([]byte{dataSection}, uint64(len(body))), body, wasm[end:])
}

// segmentsOf finds the data section of a module from Go's linker, and reads it.
func segmentsOf(wasm []byte) (start, end int, segments []segment) {
	at := wasmHeaderBytes
	number := func(skip int) int {
		value, length := binary.Uvarint(wasm[at+skip:])
		at += skip + length
		return int(value)
	}
	for start = at; wasm[start] != dataSection; start = at {
		size := number(1)
		at += size
	}
	size := number(1)
	end = at + size
	for range number(0) {
		address := number(2)
		length := number(1)
		segments = append(segments, segment{address, wasm[at : at+length]})
		at += length
	}
	return start, end, segments
}

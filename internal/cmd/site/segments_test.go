package main

import (
	"bytes"
	"testing"
)

func TestJoiningSegmentsChangesNeitherCodeNorMemory(t *testing.T) {
	t.Chdir("../../..")
	linked := must(compile())
	parts := func(wasm []byte) (code, memory []byte, count int) {
		start, end, segments := segmentsOf(wasm)
		memory = make([]byte, 16<<20)
		for _, each := range segments {
			copy(memory[each.address:], each.bytes)
		}
		return append(wasm[:start:start], wasm[end:]...), memory, len(segments)
	}
	code, memory, before := parts(linked)
	joinedCode, joinedMemory, after := parts(joinSegments(linked))
	if !bytes.Equal(code, joinedCode) || !bytes.Equal(memory, joinedMemory) || after > before/100 {
		t.Errorf("%d segments became %d, or the module changed", before, after)
	}
}

package model

import (
	"encoding/binary"
	"math"

	"instancinglab/scene"
)

type vertex struct {
	scene.Vertex
	color [4]uint8
}

// welder gives equal vertices one index. It compares values, because many
// exporters write a fresh vn and vt for every corner. Its own table takes 6
// bytes a corner, where a map would hold a second copy of every vertex.
type welder struct {
	vertices List[vertex]
	slots    []uint32 // open addressing: a vertex's index plus 1, or 0 if free
}

func newWelder(corners int) welder {
	return welder{slots: make([]uint32, corners+corners/2)}
}

func (w *welder) weld(v *vertex) uint32 {
	p, n := &v.Position, &v.Normal
	hash := uint64(binary.LittleEndian.Uint32(v.color[:]))
	hash = mix(mix(mix(mix(hash, p[0], p[1]), p[2], n[0]), n[1], n[2]), v.UV[0], v.UV[1])
	slot := int((hash >> 32) * uint64(len(w.slots)) >> 32)
	for w.slots[slot] != 0 {
		if index := w.slots[slot] - 1; *w.vertices.At(int(index)) == *v {
			return index
		}
		if slot++; slot == len(w.slots) {
			slot = 0
		}
	}
	w.vertices.Add(*v)
	w.slots[slot] = uint32(w.vertices.Length)
	return w.slots[slot] - 1
}

// mix adds two values to a hash. Adding 0 turns -0 into the 0 that it equals.
func mix(hash uint64, a, b float32) uint64 {
	hash = (hash ^ uint64(math.Float32bits(a+0))<<32 ^ uint64(math.Float32bits(b+0))) * 0x9E3779B97F4A7C15
	return (hash ^ hash>>32) * 0x9E3779B97F4A7C15
}

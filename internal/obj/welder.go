package obj

import "math"

// vertex is position xyz, normal xyz and uv.
type vertex [8]float32

// welder gives equal vertices one index. It compares values, because many
// exporters write a fresh vn and vt for every corner. Its own table takes 6
// bytes a corner, where a map would hold a second copy of every vertex.
type welder struct {
	vertices list[vertex]
	slots    []uint32 // open addressing: a vertex's index plus 1, or 0 if free
}

func newWelder(corners int) welder {
	return welder{slots: make([]uint32, corners+corners/2)}
}

func (w *welder) weld(v *vertex) uint32 {
	var hash uint64
	for index, value := range v {
		if value == 0 {
			v[index] = 0 // -0 equals 0 but would hash apart
		}
		hash = (hash ^ hash>>29 ^ uint64(math.Float32bits(v[index]))) * 0x9E3779B97F4A7C15
	}
	slot := int((hash >> 32) * uint64(len(w.slots)) >> 32)
	for w.slots[slot] != 0 {
		if index := w.slots[slot] - 1; *w.vertices.at(int(index)) == *v {
			return index
		}
		if slot++; slot == len(w.slots) {
			slot = 0
		}
	}
	w.vertices.add(*v)
	w.slots[slot] = uint32(w.vertices.length)
	return w.slots[slot] - 1
}

package gltf

import (
	"strconv"

	"instancinglab/internal/model"
)

// mostMorphs bounds the work for each vertex. Targets of weight 0 do not count.
const mostMorphs = 256

// morph is a target that shapes a primitive at rest. Either accessor may be nil.
type morph struct {
	weight             float64
	positions, normals *accessor
}

// morphsOf gives those of each primitive. A node's weights take the place of its mesh's.
func (r *reader) morphsOf(p *placement, mesh *value) [][]morph {
	morphs, weights := make([][]morph, len(p.primitives)), p.entry.member("weights")
	if !weights.exists() {
		weights = mesh.member("weights")
	}
	used := 0
	for target, weight := range weights.numbersOr(make([]float64, weights.length())...) {
		if weight == 0 {
			continue
		}
		if used++; used > mostMorphs {
			r.refuse(model.TooManyEntries, strconv.Itoa(mostMorphs))
		}
		for place, primitive := range p.primitives {
			if targets := primitive.entry.member("targets"); target < targets.length() {
				open := func(name string) *accessor {
					index := targets.element(target).member(name)
					opened := r.accessorAt(index, 3, 3)
					index.require(opened == nil || opened.count >= primitive.positions.count, model.OutOfBounds)
					return opened
				}
				each := morph{weight: weight, positions: open("POSITION")}
				// A mesh with no normals has them computed from its shape.
				if primitive.normals != nil {
					each.normals = open("NORMAL")
				}
				morphs[place] = append(morphs[place], each)
			}
		}
	}
	return morphs
}

func (a *accessor) addTo(sum *[3]float64, index int, weight float64) {
	var change [3]float64
	a.read(index, change[:])
	for axis := range sum {
		sum[axis] += weight * change[axis]
	}
}

package lod

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
)

// Morph is where a vertex lies on the next coarser mesh. The shader slides it
// there as the rock shrinks, so that the change of mesh cannot be seen.
type Morph struct {
	Position, Normal mgl32.Vec3
}

// Coarser gives the rock's next level, and a Morph for each vertex of this one.
// The level is the least-squares fit to this one, with the same area and
// brightness. The last level is its own next.
func Coarser(fine *scene.Model) (*scene.Model, []Morph) {
	coarse := scene.RockModel(max(fine.Triangles()/4, Mesh20.Triangles()))
	parents := parentsOf(fine.Mesh, len(coarse.Vertices))
	morphOf := func(index int) Morph {
		a, b := coarse.Vertices[parents[index][0]], coarse.Vertices[parents[index][1]]
		return Morph{a.Position.Add(b.Position).Mul(0.5), a.Normal.Add(b.Normal).Mul(0.5)}
	}

	// Each fine vertex pulls its parents a little toward itself.
	for round := range 40 {
		pull := 0.3 / float32(1+round/4)
		for index, target := range fine.Vertices {
			morph := morphOf(index)
			for _, parent := range parents[index] {
				vertex := &coarse.Vertices[parent]
				vertex.Position = vertex.Position.Add(target.Position.Sub(morph.Position).Mul(pull))
				vertex.Normal = vertex.Normal.Add(target.Normal.Sub(morph.Normal).Mul(pull))
			}
		}
	}
	areas := fine.Area() / coarse.Area()
	grow, gain := float32(math.Sqrt(float64(areas))), brightness(fine.Mesh)/brightness(coarse.Mesh)/areas
	for index := range coarse.Vertices {
		vertex := &coarse.Vertices[index]
		vertex.Position, vertex.Normal = vertex.Position.Mul(grow), vertex.Normal.Mul(gain)
	}

	morphs := make([]Morph, len(fine.Vertices))
	for index := range morphs {
		morphs[index] = morphOf(index)
	}
	return coarse, morphs
}

// parentsOf gives the two coarse vertices that each fine one lies between. The
// first vertices are the coarse ones themselves; every other halves a coarse
// edge, whose ends are its only coarse neighbours.
func parentsOf(fine scene.Mesh, coarse int) [][]int {
	parents := make([][]int, len(fine.Vertices))
	for index := range coarse {
		parents[index] = []int{index, index}
	}
	// Each directed edge occurs once in a closed mesh.
	for corner, from := range fine.Indices {
		to := fine.Indices[corner-corner%3+(corner+1)%3]
		if int(from) < coarse && int(to) >= coarse {
			parents[to] = append(parents[to], int(from))
		}
	}
	return parents
}

// brightness is proportional to the light that the mesh reflects, over all
// directions of the sun and the eye.
func brightness(mesh scene.Mesh) (total float32) {
	for first := 0; first < len(mesh.Indices); first += 3 {
		a, b, c := mesh.Vertices[mesh.Indices[first]], mesh.Vertices[mesh.Indices[first+1]], mesh.Vertices[mesh.Indices[first+2]]
		area := b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position)).Len()
		// The edges' midpoints integrate a smooth function well.
		total += area * (a.Normal.Add(b.Normal).Len() + b.Normal.Add(c.Normal).Len() + c.Normal.Add(a.Normal).Len())
	}
	return total
}

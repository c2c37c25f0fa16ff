package woods

import (
	"math"
	"slices"
	"testing"

	"instancinglab/scene"
)

func TestEachSpeciesIsASoundMeshOfAboutAThousandTriangles(t *testing.T) {
	kit := NewKit(nil)
	if len(kit.Cylinders) != Species || len(kit.Model.Parts) != Species || len(kit.Model.Colors) != len(kit.Model.Vertices) {
		t.Fatalf("%d cylinders and %d parts", len(kit.Cylinders), len(kit.Model.Parts))
	}
	for species, part := range kit.Model.Parts {
		if triangles := part.Count / 3; triangles < 900 || triangles > 1100 || part.Cutoff == 0 {
			t.Errorf("species %d has %d triangles, cut out at %g", species, triangles, part.Cutoff)
		}
		cylinder := kit.Cylinders[species]
		for _, index := range kit.Model.Indices[part.First:][:part.Count] {
			vertex := kit.Model.Vertices[index]
			at := vertex.Position
			inBody := math.Hypot(float64(at[0]), float64(at[2])) < float64(cylinder.Radius)+1e-4 && at[1] <= cylinder.Height && at[1] > -0.1
			// The texture has bark on its left quarter.
			isLeaf := kit.Model.Colors[index][3] > 0
			if !inBody || !(math.Abs(float64(vertex.Normal.Len())-1) < 1e-4) || isLeaf != (vertex.UV[0] > 0.25) {
				t.Fatalf("species %d, in %v: %+v", species, cylinder, vertex)
			}
		}
	}
}

func TestAModelOfAnyShapeStandsOnTheGroundAtATreesSize(t *testing.T) {
	for _, half := range [][3]float32{{1, 1, 1}, {0.01, 1, 0.01}, {1, 0, 1}, {1, 0.2, 0}} {
		own := &scene.Model{Parts: []scene.Part{{Count: 3}}}
		own.Indices = []uint32{0, 1, 2}
		for _, sign := range [][3]float32{{-1, -1, -1}, {1, -1, 1}, {1, 1, -1}} {
			own.Vertices = append(own.Vertices, scene.Vertex{Position: [3]float32{sign[0] * half[0], sign[1] * half[1], sign[2] * half[2]}})
		}
		given := slices.Clone(own.Vertices)
		kit := NewKit(own)
		cylinder, foot := kit.Cylinders[0], kit.Model.Vertices[0].Position[1]
		// A tree's place is 0.2 m under the ground.
		if size := max(cylinder.Height, 2*cylinder.Radius); math.Abs(float64(foot)-0.2) > 1e-4 || size < 10 || size > 15 {
			t.Errorf("%v stands at %g, in %v", half, foot, cylinder)
		}
		if !slices.Equal(own.Vertices, given) {
			t.Errorf("%v was changed for the other experiments too", half)
		}
	}
}

func TestAnOutlineIsHowFarTheMeshReachesToTheRight(t *testing.T) {
	model := &scene.Model{Parts: []scene.Part{{Count: 3}}}
	model.Indices = []uint32{0, 1, 2}
	model.Vertices = []scene.Vertex{{Position: [3]float32{1, 0, 4}}, {Position: [3]float32{-3, 5, 0}}, {Position: [3]float32{0, 9, -2}}}
	// From +z, and then from +x, -z and -x.
	for at, reach := range (&Kit{model, make([]Cylinder, 1)}).Outlines(4) {
		if expected := float32(1 + at%4); math.Abs(float64(reach-expected)) > 1e-5 {
			t.Errorf("reach %d is %g", at, reach)
		}
	}
}

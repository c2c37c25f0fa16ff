package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// star returns an anticlockwise outline round the origin.
func star(random *rand.Rand, corners int, inner, outer float64) []point {
	var outline []point
	for index := range corners {
		sine, cosine := math.Sincos(2 * math.Pi * float64(index) / float64(corners))
		radius := inner + (outer-inner)*random.Float64()
		outline = append(outline, point{radius * cosine, radius * sine})
	}
	return outline
}

// pierced returns a star with a hole, bridged along the x axis.
func pierced(random *rand.Rand) []point {
	outer, hole := star(random, 6+random.IntN(20), 5, 10), star(random, 3+random.IntN(20), 1, 4)
	outer, hole = append(outer, outer[0]), append(hole, hole[0])
	slices.Reverse(hole)
	return append(outer, hole...)
}

// skyline returns an outline on a small grid, full of straight runs, repeated
// corners and corners that lie exactly on a diagonal.
func skyline(random *rand.Rand) []point {
	width := 2 + random.IntN(10)
	var bottom, top []point
	for x := range width {
		low, high := -float64(random.IntN(3)), float64(1+random.IntN(3))
		bottom = append(bottom, point{float64(x), low}, point{float64(x + 1), low})
		top = append(top, point{float64(x), high}, point{float64(x + 1), high})
	}
	slices.Reverse(top)
	return append(bottom, top...)
}

// wall returns a grid-aligned outline with windows, each bridged to the floor.
func wall(random *rand.Rand) []point {
	windows := 1 + random.IntN(5)
	outline := []point{{0, 0}}
	for index := range windows {
		x, sill := float64(3*index+1), float64(1+random.IntN(2))
		foot, top := point{x - float64(random.IntN(2)), 0}, sill+float64(1+random.IntN(2))
		outline = append(outline, foot, point{x, sill}, point{x, top}, point{x + 1, top}, point{x + 1, sill}, point{x, sill}, foot)
	}
	return append(outline, point{float64(3 * windows), 0}, point{float64(3 * windows), 5}, point{0, 5})
}

// Triangles cover a face exactly when their unsigned areas add up to its own.
func TestTrianglesCoverTheFace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var clipper clipper
	for trial := range 8000 {
		outline := [][]point{star(random, 4+random.IntN(40), 1, 10), pierced(random), skyline(random), wall(random)}[trial%4]
		start := random.IntN(len(outline))
		outline = slices.Concat(outline[start:], outline[:start])
		across, up := Vector{0, 0, 1}, Vector{0, 1, 0}
		if random.IntN(2) == 0 {
			across = Vector{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Unit()
			up = across.Cross(Vector{random.NormFloat64(), random.NormFloat64(), 1}).Unit()
		}
		var points []Vector
		want, got := 0.0, 0.0
		for index, corner := range outline {
			points = append(points, across.Times(corner.x).Plus(up.Times(corner.y)))
			want += turn(point{}, corner, outline[(index+1)%len(outline)])
		}
		triangles := clipper.triangulate(points, faceNormal(points))
		for corners := range slices.Chunk(triangles, 3) {
			got += math.Abs(turn(outline[corners[0]], outline[corners[1]], outline[corners[2]]))
		}
		if len(triangles) != 3*(len(outline)-2) || math.Abs(got-want) > 1e-5 {
			t.Fatalf("trial %d: area %v, want %v, across %v, of %v", trial, got/2, want/2, across, outline)
		}
	}
}

// BenchmarkLargestFace times the work that one slice cannot divide.
func BenchmarkLargestFace(b *testing.B) {
	var points []Vector
	for _, corner := range star(rand.New(rand.NewPCG(5, 6)), MaxCorners, 1, 10) {
		points = append(points, Vector{corner.x, corner.y, 0})
	}
	var clipper clipper
	for b.Loop() {
		clipper.triangulate(points, faceNormal(points))
	}
}

// Package scene describes what is drawn, with no GL in it: meshes, textures,
// the asteroid belt, the camera and its frustum. Everything is procedural, and
// a pure function of its arguments.
package scene

import "github.com/go-gl/mathgl/mgl32"

// Vertex is the per-vertex data of a model, in its buffer layout.
type Vertex struct {
	Position mgl32.Vec3
	Normal   mgl32.Vec3
	UV       mgl32.Vec2
}

// Mesh is indexed triangles, counter-clockwise from outside.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
}

// Triangles is the number of triangles.
func (m Mesh) Triangles() int { return len(m.Indices) / 3 }

// Model is a mesh whose triangles are grouped by material.
type Model struct {
	Mesh
	Parts []Part
	// TwoSided is set where faces cannot be trusted to close or to wind alike.
	TwoSided bool
	// Name is the file that a reader's model came from, and "" for the Lab's own.
	Name string
	// Colors is nil, or an RGBA colour for each vertex, which multiplies its part's.
	Colors [][4]uint8
}

// Part is a sub-mesh: a range of a model's indices with one material.
type Part struct {
	First, Count int
	// Color multiplies the image.
	Color mgl32.Vec3
	// Image may be nil, and may be shared between parts.
	Image *Image
	// Sampler says how the image is read.
	Sampler Sampler
	// Cutoff is the alpha, of image times vertex colour, below which the surface
	// has a hole. It is 0 for a solid part.
	Cutoff float32
	// Glass keeps only one pixel in four, so that what is behind shows with no sorting.
	Glass bool
	// TwoSided shows the backs of this part's faces, each lit as a face of its own.
	TwoSided bool
}

// Sampler is a way to read an image. Its zero value repeats and blends.
type Sampler struct {
	WrapU, WrapV Wrap
	// Nearest keeps enlarged texels square.
	Nearest bool
}

// Wrap is what lies past an image's edge.
type Wrap uint8

// The ways to wrap.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Image is RGBA bytes, top row first.
type Image struct {
	Width, Height int
	Pixels        []byte
}

// faceNormal is twice as long as the face's area.
func (m Mesh) faceNormal(first int) mgl32.Vec3 {
	a, b, c := m.Vertices[m.Indices[first]], m.Vertices[m.Indices[first+1]], m.Vertices[m.Indices[first+2]]
	return b.Position.Sub(a.Position).Cross(c.Position.Sub(a.Position))
}

// Area is the surface area. A quarter of it is the mean area of a convex mesh's
// outline, over all directions.
func (m Mesh) Area() (total float32) {
	for first := 0; first < len(m.Indices); first += 3 {
		total += m.faceNormal(first).Len() / 2
	}
	return total
}

// smooth gives each vertex the mean normal of its faces, weighted by area.
func (m Mesh) smooth() {
	for first := 0; first < len(m.Indices); first += 3 {
		normal := m.faceNormal(first)
		for _, index := range m.Indices[first : first+3] {
			m.Vertices[index].Normal = m.Vertices[index].Normal.Add(normal)
		}
	}
	for index := range m.Vertices {
		m.Vertices[index].Normal = m.Vertices[index].Normal.Normalize()
	}
}

// icosphere is a unit sphere of at least the given number of triangles: 20,
// 80, 320 and so on. Each level keeps the vertices of the one before, in
// order, and appends the midpoints of its edges.
func icosphere(triangles int) Mesh {
	const golden = 1.618034
	var mesh Mesh
	for _, corner := range []mgl32.Vec3{
		{-1, golden, 0}, {1, golden, 0}, {-1, -golden, 0}, {1, -golden, 0},
		{0, -1, golden}, {0, 1, golden}, {0, -1, -golden}, {0, 1, -golden},
		{golden, 0, -1}, {golden, 0, 1}, {-golden, 0, -1}, {-golden, 0, 1},
	} {
		mesh.Vertices = append(mesh.Vertices, Vertex{Position: corner.Normalize()})
	}
	mesh.Indices = []uint32{
		0, 11, 5, 0, 5, 1, 0, 1, 7, 0, 7, 10, 0, 10, 11, 1, 5, 9, 5, 11, 4, 11, 10, 2, 10, 7, 6, 7, 1, 8,
		3, 9, 4, 3, 4, 2, 3, 2, 6, 3, 6, 8, 3, 8, 9, 4, 9, 5, 2, 4, 11, 6, 2, 10, 8, 6, 7, 9, 8, 1,
	}
	for mesh.Triangles() < triangles {
		mesh = mesh.subdivided()
	}
	return mesh
}

func (m Mesh) subdivided() Mesh {
	finer := Mesh{Vertices: m.Vertices}
	midpoints := map[[2]uint32]uint32{}
	midpoint := func(a, b uint32) uint32 {
		edge := [2]uint32{min(a, b), max(a, b)}
		if _, made := midpoints[edge]; !made {
			midpoints[edge] = uint32(len(finer.Vertices))
			between := m.Vertices[a].Position.Add(m.Vertices[b].Position)
			finer.Vertices = append(finer.Vertices, Vertex{Position: between.Normalize()})
		}
		return midpoints[edge]
	}
	for first := 0; first < len(m.Indices); first += 3 {
		a, b, c := m.Indices[first], m.Indices[first+1], m.Indices[first+2]
		ab, bc, ca := midpoint(a, b), midpoint(b, c), midpoint(c, a)
		finer.Indices = append(finer.Indices, a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca)
	}
	return finer
}

package model

import (
	"strconv"

	"instancinglab/scene"
)

// Draft is a model as its file has it: any size, faces of any shape, and normals
// that may be missing.
type Draft struct {
	Geometry
	// Materials are those that faces use, in order of first use.
	Materials []Material
	Triangles int
	// TwoSided is set where faces cannot be trusted to close or to wind alike.
	TwoSided bool
}

// Geometry is lists of values, and faces whose corners index them.
type Geometry struct {
	Positions List[Vector]
	// UVs have v running down the image.
	UVs List[[2]float32]
	// Normals are of unit length, or zero for one that has to be computed.
	Normals List[[3]float32]
	// Colors go with Positions. Those past the list's end are white.
	Colors  List[[4]uint8]
	Corners List[Corner]
	Faces   List[Face]
}

// Corner holds an index into each of three lists, counted from 1; 0 is none. A
// normal that its list does not have is computed.
type Corner [3]int32

// The indices of a Corner.
const (
	PositionSlot = iota
	UVSlot
	NormalSlot
)

// Face is a run of corners.
type Face struct {
	First, Line int32
	// Group is the smoothing group; 0 is flat.
	Group           uint32
	Count, Material uint16
}

// Material is what the Lab can show of one. Its colours are as a screen shows them.
type Material struct {
	// At is where it was first used.
	At        Place
	Triangles int
	Color     [3]float32
	// Image may be nil. So may Mask, which takes the place of Image's alpha.
	Image, Mask *Picture
	Sampler     scene.Sampler
	// Transform, if not nil, is applied to the UVs of the material's faces.
	Transform *UVTransform
	// Cutoff is as a scene.Part's. If it is Implied, the file did not ask for a
	// cut-out, and none is made that would leave nothing.
	Cutoff  float32
	Implied bool
	// Glass is as a scene.Part's. A material that Blends is glass if it is clear all over.
	Glass, Blends bool
	// VertexAlpha is the least and greatest alpha among its vertex colours.
	VertexAlpha [2]uint8
	TwoSided    bool
}

// Picture is an image that has not been decoded.
type Picture struct {
	Name string
	Span Span
}

// UVTransform gives u and then v as factors of u, v and 1.
type UVTransform [2][3]float64

// Opaque is the colour of a vertex that has none.
var Opaque = [4]uint8{255, 255, 255, 255}

// Plain is the colour of a material that has none.
var Plain = [3]float32{0.8, 0.8, 0.8}

// White leaves an image or a vertex colour as it is.
var White = [3]float32{1, 1, 1}

// AddMaterial starts a material, within the limit.
func (d *Draft) AddMaterial(at Place) *Problem {
	if len(d.Materials) == MaxMaterials {
		return at.Problem(TooManyMaterials, strconv.Itoa(MaxMaterials))
	}
	d.Materials = append(d.Materials, Material{At: at, VertexAlpha: [2]uint8{255, 255}})
	return nil
}

// AddTriangles counts a material's triangles, within the limit.
func (d *Draft) AddTriangles(at Place, material, triangles int) *Problem {
	if d.Triangles += triangles; d.Triangles > MaxTriangles {
		return at.Problem(TooManyTriangles, strconv.Itoa(MaxTriangles))
	}
	d.Materials[material].Triangles += triangles
	return nil
}

// SetColor colours the latest position.
func (g *Geometry) SetColor(color [4]uint8) {
	for g.Colors.Length < g.Positions.Length-1 {
		g.Colors.Add(Opaque)
	}
	g.Colors.Add(color)
}

package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
	"instancinglab/webgl"
)

const (
	// VertexBytes is the size of a scene.Vertex.
	VertexBytes = 32
	// ColorLocation is where vertex colours arrive. Instances and morphs have 3 to 8.
	ColorLocation = 9
	// ColorBytes is the size of a vertex's colour.
	ColorBytes = 4
)

// Mesh is a model on the GPU.
type Mesh struct {
	// VertexArray has position at location 0, normal at 1 and UV at 2, and
	// colours at ColorLocation if the model has any.
	VertexArray webgl.VertexArray
	IndexType   webgl.Enum
	// Parts take one draw each.
	Parts []Part
	Model *scene.Model
}

// Part is a sub-mesh and its material.
type Part struct {
	// Count is in indices and Offset in bytes, as drawElements takes them.
	Count, Offset int
	Color         mgl32.Vec3
	Texture       webgl.Texture
	Cutoff        float32
	Glass         bool
	TwoSided      bool
}

// NewMesh uploads a model and leaves its vertex array bound.
func NewMesh(gl *webgl.Context, label string, model *scene.Model) *Mesh {
	mesh := &Mesh{VertexArray: gl.CreateVertexArray(label), Model: model}
	gl.BindVertexArray(mesh.VertexArray)
	NewBuffer(gl, webgl.ARRAY_BUFFER, label+".vertices", model.Vertices)
	PointAtVertices(gl)
	if model.Colors != nil {
		NewBuffer(gl, webgl.ARRAY_BUFFER, label+".colors", webgl.Bytes(model.Colors))
		PointAtColors(gl)
	}

	// Index 65535 always restarts the primitive, so 16 bits reach one vertex
	// fewer than they seem to.
	indexBytes := 4
	if len(model.Vertices) <= 65535 {
		short := make([]uint16, len(model.Indices))
		for position, index := range model.Indices {
			short[position] = uint16(index)
		}
		mesh.IndexType, indexBytes = webgl.UNSIGNED_SHORT, 2
		NewBuffer(gl, webgl.ELEMENT_ARRAY_BUFFER, label+".indices", short)
	} else {
		mesh.IndexType = webgl.UNSIGNED_INT
		NewBuffer(gl, webgl.ELEMENT_ARRAY_BUFFER, label+".indices", model.Indices)
	}

	mesh.Parts = NewParts(gl, label, model, indexBytes)
	return mesh
}

// NewParts uploads a model's images alone, for one who lays its vertices out
// in another way.
func NewParts(gl *webgl.Context, label string, model *scene.Model, indexBytes int) (parts []Part) {
	parts = make([]Part, len(model.Parts))
	for index := range parts {
		part, first := &model.Parts[index], 0
		for model.Parts[first].Image != part.Image || model.Parts[first].Sampler != part.Sampler {
			first++
		}
		texture := parts[first].Texture
		if first == index {
			texture = NewTexture(gl, label+".image", part.Image, webgl.LINEAR_MIPMAP_NEAREST)
			setSampler(gl, part.Sampler)
		}
		parts[index] = Part{part.Count, part.First * indexBytes, part.Color, texture, part.Cutoff, part.Glass, part.TwoSided}
	}
	return parts
}

// setSampler changes the bound texture where it differs from GL's defaults.
func setSampler(gl *webgl.Context, sampler scene.Sampler) {
	modes := [...]webgl.Enum{scene.Clamp: webgl.CLAMP_TO_EDGE, scene.Mirror: webgl.MIRRORED_REPEAT}
	if sampler.WrapU != scene.Repeat {
		gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_WRAP_S, modes[sampler.WrapU])
	}
	if sampler.WrapV != scene.Repeat {
		gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_WRAP_T, modes[sampler.WrapV])
	}
	if sampler.Nearest {
		gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_MAG_FILTER, webgl.NEAREST)
	}
}

// PointAtColors points ColorLocation at the bound buffer of a model's Colors.
func PointAtColors(gl *webgl.Context) {
	gl.EnableVertexAttribArray(ColorLocation)
	gl.VertexAttribPointer(ColorLocation, 4, webgl.UNSIGNED_BYTE, true, ColorBytes, 0)
}

// PointAtVertices points locations 0 to 2 at the bound buffer of scene.Vertex.
func PointAtVertices(gl *webgl.Context) {
	for location, size := range []int{3, 3, 2} {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, size, webgl.FLOAT, false, VertexBytes, 12*location)
	}
}

// NewTexture uploads an image, or white for nil, and leaves it bound.
func NewTexture(gl *webgl.Context, label string, image *scene.Image, minFilter webgl.Enum) webgl.Texture {
	if image == nil {
		image = &scene.Image{Width: 1, Height: 1, Pixels: []byte{255, 255, 255, 255}}
		// One texel needs no filtering.
		minFilter = webgl.NEAREST
	}
	texture := gl.CreateTexture(label)
	gl.BindTexture(webgl.TEXTURE_2D, texture)
	gl.TexImage2D(webgl.TEXTURE_2D, webgl.RGBA8, image.Width, image.Height, webgl.UNSIGNED_BYTE, image.Pixels)
	gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_MIN_FILTER, minFilter)
	switch minFilter {
	case webgl.NEAREST:
		gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_MAG_FILTER, webgl.NEAREST)
	case webgl.LINEAR_MIPMAP_NEAREST:
		gl.GenerateMipmap(webgl.TEXTURE_2D)
	}
	return texture
}

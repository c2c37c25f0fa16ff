package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
	"instancinglab/webgl"
)

// VertexBytes is the size of a scene.Vertex.
const VertexBytes = 32

// Mesh is a model on the GPU.
type Mesh struct {
	// VertexArray has position at location 0, normal at 1 and UV at 2.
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
}

// NewMesh uploads a model and leaves its vertex array bound.
func NewMesh(gl *webgl.Context, label string, model *scene.Model) *Mesh {
	mesh := &Mesh{VertexArray: gl.CreateVertexArray(label), Model: model}
	gl.BindVertexArray(mesh.VertexArray)
	NewBuffer(gl, webgl.ARRAY_BUFFER, label+".vertices", model.Vertices)
	PointAtVertices(gl)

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

	textures := map[*scene.Image]webgl.Texture{}
	for _, part := range model.Parts {
		if _, uploaded := textures[part.Image]; !uploaded {
			textures[part.Image] = NewTexture(gl, label+".image", part.Image, webgl.LINEAR_MIPMAP_NEAREST)
		}
		mesh.Parts = append(mesh.Parts, Part{part.Count, part.First * indexBytes, part.Color, textures[part.Image]})
	}
	return mesh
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

// Package model takes a reader's model from its files to a scene.Model.
package model

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/model/obj"
	"instancinglab/scene"
)

// Import is a model on its way in. The page feeds the Loader text, then decodes
// the images that Step asks for. The picture does not change until Finish.
type Import struct {
	*obj.Loader
	name   string
	model  *obj.Model
	images map[string]*scene.Image
}

// NewImport starts on the OBJ file of that name.
func NewImport(name string) *Import {
	return &Import{Loader: obj.NewLoader(name), name: name, images: map[string]*scene.Image{}}
}

// ImportStep says how far an import is.
type ImportStep struct {
	Progress float64
	Done     bool
	// Images are those to decode, once it is done.
	Images  []string
	Problem *obj.Problem
}

// Step does a slice of the work that follows the text.
func (i *Import) Step() ImportStep {
	progress, model, err := i.Loader.Step()
	step := ImportStep{Progress: progress, Done: model != nil, Problem: ProblemOf(err)}
	if model != nil {
		i.model = model
		for _, part := range model.Parts {
			if part.Image != "" && !slices.Contains(step.Images, part.Image) {
				step.Images = append(step.Images, part.Image)
			}
		}
	}
	return step
}

// SetImage takes a decoded image.
func (i *Import) SetImage(name string, image *scene.Image) { i.images[name] = image }

// Imported describes a finished import.
type Imported struct {
	Triangles, Meshes int
	Warnings          []obj.Problem
}

const (
	// modelReach is about as far as the rock's own farthest corner.
	modelReach = 1.25 * scene.RockRadius
	// darkest keeps a black material visible against the sky.
	darkest = 0.12
)

// Finish gives the model at a rock's size.
func (i *Import) Finish() (*scene.Model, Imported) {
	// The reader's layout is scene.Vertex's, and a copy could be 100 MB.
	floats := i.model.Vertices
	vertices := unsafe.Slice((*scene.Vertex)(unsafe.Pointer(unsafe.SliceData(floats))), len(floats)/8)
	for index := range vertices {
		vertices[index].Position = vertices[index].Position.Mul(modelReach)
	}
	model := &scene.Model{Mesh: scene.Mesh{Vertices: vertices, Indices: i.model.Indices}, TwoSided: true, Name: i.name}
	for _, part := range i.model.Parts {
		color := mgl32.Vec3(part.Color)
		if max(color[0], color[1], color[2]) < darkest {
			color = mgl32.Vec3{darkest, darkest, darkest}
		}
		model.Parts = append(model.Parts, scene.Part{First: part.First, Count: part.Count, Color: color, Image: i.images[part.Image]})
	}
	return model, Imported{model.Triangles(), len(model.Parts), i.model.Warnings}
}

// ProblemOf is the refusal in an error from package obj, or nil for nil. Any
// other error is a call made out of order, and panics.
func ProblemOf(err error) *obj.Problem {
	problem, refused := errors.AsType[*obj.Problem](err)
	if err != nil && !refused {
		panic(err)
	}
	return problem
}

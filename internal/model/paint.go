package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
)

const (
	// WebGL2 guarantees textures of this side, and the total keeps many of them
	// within a phone's memory.
	largestSide = 2048
	mostTexels  = 4 * largestSide * largestSide
	// darkest keeps a black material visible against the sky.
	darkest = 0.12
)

// layers says what an image is made of. A zero Span is none.
type layers struct{ color, mask Span }

func layersOf(material *Material) (made layers) {
	if material.Image != nil {
		made.color = material.Image.Span
	}
	if material.Mask != nil {
		made.mask = material.Mask.Span
	}
	return made
}

// painted is a decoded image, which may be nil, and its range of alpha.
type painted struct {
	image *scene.Image
	alpha [2]uint8
}

// paint has the materials' images decoded, and gives each its part.
func paint(job *Job, materials []Material) (parts []scene.Part) {
	side := sideFor(materials)
	images := map[layers]painted{}
	job.Phase(1, len(materials))
	first := 0
	for index := range materials {
		material := &materials[index]
		made, known := images[layersOf(material)]
		if !known {
			made = decodeLayers(job, material, side)
			images[layersOf(material)] = made
		}
		color := mgl32.Vec3(material.Color)
		if slices.Max(color[:]) < darkest {
			color = mgl32.Vec3{darkest, darkest, darkest}
		}
		parts = append(parts, scene.Part{
			First: first, Count: 3 * material.Triangles, Color: color, Image: made.image,
			Sampler: material.Sampler, Cutoff: material.cutoffFor(made.alpha), TwoSided: material.TwoSided,
		})
		first += 3 * material.Triangles
		job.Advance(1, 0)
	}
	return parts
}

// sideFor counts an image once for each way that it is sampled, as the GPU holds it.
func sideFor(materials []Material) int {
	type texture struct {
		layers
		scene.Sampler
	}
	textures := map[texture]bool{}
	for index := range materials {
		if made := layersOf(&materials[index]); made != (layers{}) {
			textures[texture{made, materials[index].Sampler}] = true
		}
	}
	return min(largestSide, int(math.Sqrt(mostTexels/float64(max(len(textures), 1)))))
}

// cutoffFor is 0 where nothing would be cut, which spares the shader its test.
func (m *Material) cutoffFor(imageAlpha [2]uint8) float32 {
	passes := func(end int) bool {
		return float32(imageAlpha[end])*float32(m.VertexAlpha[end]) >= m.Cutoff*255*255
	}
	if passes(0) || m.Implied && !passes(1) {
		return 0
	}
	return m.Cutoff
}

func decodeLayers(job *Job, material *Material, side int) painted {
	image := decode(job, material.Image, side)
	if made := layersOf(material); made.mask != made.color {
		if mask := decode(job, material.Mask, side); mask != nil {
			image = masked(job, image, mask)
		}
	}
	if image == nil {
		return painted{nil, [2]uint8{255, 255}}
	}
	return painted{image, alphaRange(job, image)}
}

func decode(job *Job, picture *Picture, side int) *scene.Image {
	if picture == nil {
		return nil
	}
	image := job.ask(Request{Need: NeedImage, Span: picture.Span, Limit: side}).Image
	if image == nil {
		job.Warn(Place{File: picture.Name}, BadImage, "")
	} else if alphaRange(job, image)[0] < trustedAlpha {
		bleed(job, image)
	}
	return image
}

package model

import (
	"math"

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

// sameFile holds for two nils too.
func sameFile(a, b *Picture) bool { return a == b || a != nil && b != nil && a.Span == b.Span }

// firstLike finds the first material with the same images as one, and if asked
// the same sampler.
func firstLike(materials []Material, like *Material, sampler bool) (index int) {
	for ; ; index++ {
		other := &materials[index]
		if sameFile(other.Image, like.Image) && sameFile(other.Mask, like.Mask) && (!sampler || other.Sampler == like.Sampler) {
			return index
		}
	}
}

// painted is a decoded image, which may be nil, and its range of alpha.
type painted struct {
	image *scene.Image
	alpha [2]uint8
}

// paint has the materials' images decoded, and gives each its part.
func paint(job *Job, materials []Material) (parts []scene.Part) {
	side := sideFor(materials)
	images := make([]painted, len(materials))
	job.Phase(1, len(materials))
	first := 0
	for index := range materials {
		material := &materials[index]
		earliest := firstLike(materials, material, false)
		if earliest == index {
			images[index] = decodeLayers(job, material, side)
		}
		made := images[earliest]
		color := mgl32.Vec3(material.Color)
		if color[0] < darkest && color[1] < darkest && color[2] < darkest {
			color = mgl32.Vec3{darkest, darkest, darkest}
		}
		isGlass := material.Glass || material.Blends && !material.passes(made.alpha, 1)
		if isGlass {
			job.Warn(material.At, Glass, "")
		}
		parts = append(parts, scene.Part{
			First: first, Count: 3 * material.Triangles, Color: color, Image: made.image,
			Sampler: material.Sampler, Cutoff: material.cutoffFor(made.alpha), Glass: isGlass, TwoSided: material.TwoSided,
		})
		first += 3 * material.Triangles
		job.Advance(1, 0)
	}
	return parts
}

// sideFor counts an image once for each way that it is sampled, as the GPU holds it.
func sideFor(materials []Material) int {
	textures := 0
	for index := range materials {
		if material := &materials[index]; material.Image != nil || material.Mask != nil {
			if firstLike(materials, material, true) == index {
				textures++
			}
		}
	}
	return min(largestSide, int(math.Sqrt(mostTexels/float64(max(textures, 1)))))
}

// passes reports whether the least alpha, or with an end of 1 the greatest, is not cut.
func (m *Material) passes(imageAlpha [2]uint8, end int) bool {
	return float32(imageAlpha[end])*float32(m.VertexAlpha[end]) >= m.Cutoff*255*255
}

// cutoffFor is 0 where nothing would be cut, which spares the shader its test.
func (m *Material) cutoffFor(imageAlpha [2]uint8) float32 {
	if m.passes(imageAlpha, 0) || m.Implied && !m.passes(imageAlpha, 1) {
		return 0
	}
	return m.Cutoff
}

func decodeLayers(job *Job, material *Material, side int) painted {
	image := decode(job, material.Image, side)
	if !sameFile(material.Mask, material.Image) {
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
		code, start := BadImage, picture.Span
		if start.Length = min(start.Length, len(lfsStart)); string(job.Bytes(start)) == lfsStart {
			code = LFSPointer
		}
		job.Warn(Place{File: picture.Name}, code, "")
	} else if alphaRange(job, image)[0] < trustedAlpha {
		bleed(job, image)
	}
	return image
}

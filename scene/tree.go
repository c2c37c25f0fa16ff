package scene

import "github.com/go-gl/mathgl/mgl32"

// TreeModel is a fir of a rock's size in two materials, bark and needles, and
// so takes two draws.
func TreeModel() *Model {
	model := &Model{}
	addPart := func(image *Image, cones ...cone) {
		first := len(model.Indices)
		for _, cone := range cones {
			cone.addTo(&model.Mesh)
		}
		model.Parts = append(model.Parts, Part{First: first, Count: len(model.Indices) - first, Color: mgl32.Vec3{1, 1, 1}, Image: image})
	}
	addPart(streaks(mgl32.Vec3{0.62, 0.4, 0.24}), cone{sides: 6, radius: 0.3, bottom: -1.9, top: 1.2})
	addPart(streaks(mgl32.Vec3{0.3, 0.72, 0.38}),
		cone{sides: 8, radius: 1.2, bottom: -0.95, top: 0.6},
		cone{sides: 8, radius: 0.92, bottom: -0.1, top: 1.3},
		cone{sides: 8, radius: 0.62, bottom: 0.75, top: 1.95})
	model.smooth()
	return model
}

type cone struct {
	sides               int
	radius, bottom, top float32
}

// addTo appends the slope and the base, each with its own rim so that the
// edge between them stays sharp.
func (c cone) addTo(mesh *Mesh) {
	for _, tip := range []float32{c.top, c.bottom} {
		centre := uint32(len(mesh.Vertices))
		mesh.Vertices = append(mesh.Vertices, Vertex{Position: mgl32.Vec3{0, tip, 0}, UV: mgl32.Vec2{0.5, 0}})
		for side := range c.sides {
			sin, cos := sinCosTurns(float32(side) / float32(c.sides))
			mesh.Vertices = append(mesh.Vertices, Vertex{
				Position: mgl32.Vec3{c.radius * sin, c.bottom, c.radius * cos},
				UV:       mgl32.Vec2{0.5 + sin/2, 1},
			})
			from, to := centre+1+uint32(side), centre+1+uint32((side+1)%c.sides)
			if tip == c.bottom {
				from, to = to, from
			}
			mesh.Indices = append(mesh.Indices, centre, from, to)
		}
	}
}

func streaks(color mgl32.Vec3) *Image {
	return paint(32, func(u, v float32) mgl32.Vec3 {
		return color.Mul(0.65 + 0.6*fractal(mgl32.Vec3{u, v / 8, 0}, 16, 2))
	})
}

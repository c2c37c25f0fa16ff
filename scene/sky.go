package scene

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// SkyVertex is a coloured direction, in its buffer layout.
type SkyVertex struct {
	Direction mgl32.Vec3
	Color     mgl32.Vec3
}

// Sky is what lies behind the belt.
type Sky struct {
	// Glow is triangles round the viewer, three vertices each. Colouring the
	// vertices keeps the cost of a full screen of sky near that of a clear.
	Glow  []SkyVertex
	Stars []SkyVertex
	// Clouds is tiling noise, in three unrelated channels, for the planet.
	Clouds *Image
}

// NightSky returns the one sky, which callers must not change.
func NightSky() *Sky { return nightSky() }

var nightSky = sync.OnceValue(func() *Sky {
	return &Sky{Glow: glow(), Stars: stars(), Clouds: paint(128, func(u, v float32) mgl32.Vec3 {
		return mgl32.Vec3{
			fractal(mgl32.Vec3{u, v, 0}, 4, 4),
			fractal(mgl32.Vec3{u, v, 0.5}, 8, 3),
			fractal(mgl32.Vec3{u, v, 0.25}, 16, 2),
		}
	})}
})

// galaxy is 1 along a band across the sky and 0 far from it.
func galaxy(direction mgl32.Vec3) float32 {
	pole := mgl32.Vec3{0.52, 0.8, -0.3}
	return smoothstep(0.5, 0, abs(direction.Dot(pole)))
}

func glow() []SkyVertex {
	sphere := icosphere(5120)
	colors := make([]mgl32.Vec3, len(sphere.Vertices))
	for index, vertex := range sphere.Vertices {
		point := vertex.Position.Mul(0.5)
		dust := galaxy(vertex.Position) * smoothstep(0.25, 0.8, fractal(point, 8, 3))
		warmth := smoothstep(0.35, 0.7, fractal(point, 4, 1))
		tint := mgl32.Vec3{0.03 + 0.06*warmth, 0.06 - 0.015*warmth, 0.125}
		colors[index] = mgl32.Vec3{0.012, 0.016, 0.036}.Add(tint.Mul(dust))
	}
	triangles := make([]SkyVertex, len(sphere.Indices))
	for corner, index := range sphere.Indices {
		triangles[corner] = SkyVertex{sphere.Vertices[index].Position, colors[index]}
	}
	return triangles
}

func stars() []SkyVertex {
	list := make([]SkyVertex, 0, 3600)
	for random := dice(9000); len(list) < cap(list); {
		direction := random.direction()
		if random.roll() > 0.4+0.6*galaxy(direction) {
			continue
		}
		rare, warmth := random.roll(), random.roll()
		rare *= rare * rare
		color := mgl32.Vec3{0.72 + 0.28*warmth, 0.84, 1 - 0.3*warmth}
		list = append(list, SkyVertex{direction, color.Mul(0.2 + 0.8*rare*rare)})
	}
	return list
}

package scene

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// RockRadius is the mean radius of the rock's mesh, before any scaling.
	RockRadius = 1.5
	// RockReach is a radius that holds every vertex of the rock at any detail.
	RockReach = 2.2

	finestRock = 320
)

// RockModel is the rock at 20, 80 or 320 triangles, with its texture. Each
// level starts with the vertices of the coarser one. All levels have the same
// surface area, so on average they cover the same pixels.
func RockModel(triangles int) *Model {
	mesh := lumps(triangles)
	grow := sqrt(lumps(finestRock).Area() / mesh.Area())
	for index := range mesh.Vertices {
		mesh.Vertices[index].Position = mesh.Vertices[index].Position.Mul(grow)
	}
	mesh.smooth()
	part := Part{Count: len(mesh.Indices), Color: mgl32.Vec3{1, 1, 1}, Image: rockImage()}
	return &Model{Mesh: mesh, Parts: []Part{part}}
}

// lumps turns a sphere into a rock: stretched, chipped flat in places, and
// roughened.
func lumps(triangles int) Mesh {
	mesh := icosphere(triangles)
	for index := range mesh.Vertices {
		vertex := &mesh.Vertices[index]
		direction := vertex.Position
		radius := 0.86 + 0.42*fractal(direction.Mul(0.4).Add(mgl32.Vec3{0.3, 0.1, 0.7}), 4, 2)
		chips := dice(70)
		for range 11 {
			facing, depth := direction.Dot(chips.direction()), 0.8+0.16*chips.roll()
			if facing*radius > depth {
				radius = depth / facing
			}
		}
		position := direction.Mul(radius * RockRadius)
		vertex.Position = mgl32.Vec3{1.14 * position[0], 0.86 * position[1], position[2]}
		// Front and back share one projection, so no seam doubles any vertex.
		spread := 0.5 / sqrt(1+abs(direction[2]))
		vertex.UV = mgl32.Vec2{0.5 + spread*direction[0], 0.5 + spread*direction[1]}
	}
	return mesh
}

// rockImage is grey stone with craters. Its detail is all fine, so that a
// distant rock is one even colour and an impostor needs no texture.
var rockImage = sync.OnceValue(func() *Image {
	type crater struct {
		centre mgl32.Vec2
		radius float32
	}
	var craters [36]crater
	random := dice(500)
	for index := range craters {
		size := random.roll()
		craters[index] = crater{mgl32.Vec2{random.roll(), random.roll()}, 0.014 + 0.05*size*size}
	}
	return paint(128, func(u, v float32) mgl32.Vec3 {
		shade := 0.56 + 0.5*fractal(mgl32.Vec3{u, v, 0}, 16, 3)
		for _, crater := range craters {
			x, y := (u-crater.centre[0])/crater.radius, (v-crater.centre[1])/crater.radius
			if squared := x*x + y*y; squared < 2 {
				distance := sqrt(squared)
				bowl := smoothstep(1, 0.6, distance)
				rim := smoothstep(0.7, 1, distance) * smoothstep(1.4, 1, distance)
				shade *= 1 - (0.2+0.14*x)*bowl + 0.13*rim
			}
		}
		return mgl32.Vec3{shade, 0.97 * shade, 0.94 * shade}
	})
})

// paint makes a square opaque image from a colour for each texel's centre.
func paint(size int, color func(u, v float32) mgl32.Vec3) *Image {
	image := &Image{Width: size, Height: size, Pixels: make([]byte, 0, 4*size*size)}
	for y := range size {
		for x := range size {
			for _, channel := range color((float32(x)+0.5)/float32(size), (float32(y)+0.5)/float32(size)) {
				image.Pixels = append(image.Pixels, byte(255*mgl32.Clamp(channel, 0, 1)+0.5))
			}
			image.Pixels = append(image.Pixels, 255)
		}
	}
	return image
}

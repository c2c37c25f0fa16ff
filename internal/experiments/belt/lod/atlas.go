package lod

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
)

// The atlas is a grid of pictures of the rock, one for each direction in an
// octahedral map of the sphere. shaders/millions/picture.glsl finds the picture and its
// axes by the same rules.
const (
	// Views is the number of pictures along a side.
	Views = 16
	// Tile is a picture's side in texels.
	Tile = 32
)

// Atlas lets a point look like the rock from any side.
type Atlas struct {
	// Image holds the normal, in the picture's own axes, and is opaque where the
	// rock is. Storing normals lets each rock be lit from its own side.
	Image *scene.Image
	// Reach is the radius that a picture spans, in the mesh's units.
	Reach float32
	// Albedo is the mean colour of the rock's texture.
	Albedo mgl32.Vec3
	// Light turns a ball's sunlight into the mesh's, whose normals are shorter and less even
	// the coarser it is. It is a factor, and what to add with the sun beside and behind the rock.
	Light [3]float32

	mesh  scene.Mesh
	views int
}

// atlases are kept, by mesh level: baking takes a while, and a megabyte that is
// allocated at every build fragments a heap that cannot shrink.
var atlases [Impostor]*Atlas

// AtlasOf gives the atlas of one of the Lab's rocks, which may still have to be baked.
func AtlasOf(rock *scene.Model) *Atlas {
	level := MeshLevel(rock.Triangles())
	if atlases[level] == nil {
		atlases[level] = newAtlas(rock)
	}
	return atlases[level]
}

func newAtlas(model *scene.Model) *Atlas {
	const side = Views * Tile
	atlas := &Atlas{mesh: model.Mesh, Image: &scene.Image{Width: side, Height: side, Pixels: make([]byte, 4*side*side)}}
	image := model.Parts[0].Image
	for _, vertex := range model.Vertices {
		// The margin leaves every picture an empty border.
		atlas.Reach = max(atlas.Reach, vertex.Position.Len()*Tile/(Tile-1))
	}
	texels := image.Width * image.Height
	for texel := range texels {
		for channel := range 3 {
			atlas.Albedo[channel] += float32(image.Pixels[4*texel+channel])
		}
	}
	atlas.Albedo = atlas.Albedo.Mul(1 / float32(255*texels))
	return atlas
}

// measureLight takes the means of the baked normals.
func (a *Atlas) measureLight() {
	var toward, aside, away, texels int
	for texel := range slices.Chunk(a.Image.Pixels, 4) {
		if texel[3] > 0 {
			x, y, z := 2*int(texel[0])-255, 2*int(texel[1])-255, 2*int(texel[2])-255
			toward, aside, away, texels = toward+z, aside+max(x, -x)+max(y, -y), away+max(-z, 0), texels+1
		}
	}
	// A ball's mean sunlight, with the sun behind the eye and at right angles to it.
	const ballFull, ballHalf = 2.0 / 3, 0.2122
	whole := float32(255 * texels)
	factor := float32(toward) / whole / ballFull
	a.Light = [3]float32{factor, float32(aside)/whole/4 - factor*ballHalf, float32(away) / whole}
}

// Bake draws the pictures that are missing, for as long as more allows, and
// reports whether the atlas is complete.
func (a *Atlas) Bake(more func() bool) bool {
	projected := make([]scene.Vertex, len(a.mesh.Vertices))
	for a.views < Views*Views {
		a.bakeView(a.views%Views, a.views/Views, projected)
		if a.views++; a.views == Views*Views {
			a.measureLight()
		}
		if a.views%Views == 0 && !more() {
			break
		}
	}
	return a.views == Views*Views
}

// viewAxes has the picture's right, up and toward-the-viewer as its rows.
func viewAxes(column, row int) mgl32.Mat3 {
	x, y := (2*float32(column)+1)/Views-1, (2*float32(row)+1)/Views-1
	z := 1 - mgl32.Abs(x) - mgl32.Abs(y)
	if z < 0 {
		x, y = x+z*sign(x), y+z*sign(y)
	}
	toward := mgl32.Vec3{x, y, z}.Normalize()
	// No picture looks exactly along z, so this is never zero.
	right := mgl32.Vec3{-toward[1], toward[0], 0}.Normalize()
	return mgl32.Mat3FromRows(right, toward.Cross(right), toward)
}

func sign(value float32) float32 {
	if value < 0 {
		return -1
	}
	return 1
}

func (a *Atlas) bakeView(column, row int, projected []scene.Vertex) {
	axes := viewAxes(column, row)
	for index, vertex := range a.mesh.Vertices {
		// Whole numbers are the centres of texels.
		position := axes.Mul3x1(vertex.Position).Mul(Tile / 2 / a.Reach).Add(mgl32.Vec3{(Tile - 1) / 2.0, (Tile - 1) / 2.0, Tile})
		projected[index] = scene.Vertex{Position: position, Normal: axes.Mul3x1(vertex.Normal)}
	}
	var depths [Tile * Tile]float32
	origin := 4 * (row*Tile*a.Image.Width + column*Tile)
	for first := 0; first < len(a.mesh.Indices); first += 3 {
		corners := a.mesh.Indices[first : first+3]
		a.bakeTriangle(&projected[corners[0]], &projected[corners[1]], &projected[corners[2]], origin, &depths)
	}
}

func (a *Atlas) bakeTriangle(first, second, third *scene.Vertex, origin int, depths *[Tile * Tile]float32) {
	p, q, r := &first.Position, &second.Position, &third.Position
	area := (q[0]-p[0])*(r[1]-p[1]) - (q[1]-p[1])*(r[0]-p[0])
	if area <= 0 {
		return
	}
	left, right := min(int(p[0]), int(q[0]), int(r[0]))+1, max(int(p[0]), int(q[0]), int(r[0]))
	bottom, top := min(int(p[1]), int(q[1]), int(r[1]))+1, max(int(p[1]), int(q[1]), int(r[1]))
	for y := bottom; y <= top; y++ {
		for x := left; x <= right; x++ {
			dx, dy := float32(x)-p[0], float32(y)-p[1]
			v, w := (dx*(r[1]-p[1])-dy*(r[0]-p[0]))/area, (dy*(q[0]-p[0])-dx*(q[1]-p[1]))/area
			u := 1 - v - w
			depth := u*p[2] + v*q[2] + w*r[2]
			// The slack keeps rounding from opening cracks between triangles.
			const slack = -1e-4
			if u < slack || v < slack || w < slack || depth < depths[y*Tile+x] {
				continue
			}
			depths[y*Tile+x] = depth
			texel := a.Image.Pixels[origin+4*(y*a.Image.Width+x):][:4]
			for axis := range 3 {
				texel[axis] = byte(127.9 + 127.5*(u*first.Normal[axis]+v*second.Normal[axis]+w*third.Normal[axis]))
			}
			texel[3] = 255
		}
	}
}

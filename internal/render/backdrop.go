package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
	"instancinglab/webgl"
)

// Backdrop is the sky, the stars and the planet: three plain drawArrays, so
// that every indexed or instanced draw of a belt is one of rocks.
type Backdrop struct {
	gl          *webgl.Context
	glow, stars skyLayer
	planet      *Lit
	quad        webgl.VertexArray
	clouds      webgl.Texture
}

type skyLayer struct {
	program              webgl.Program
	array                webgl.VertexArray
	vertices             int
	projection, starSize webgl.Uniform
}

// NewBackdrop builds the backdrop, or one that only clears to black.
func NewBackdrop(gl *webgl.Context, visible bool) (*Backdrop, error) {
	backdrop := &Backdrop{gl: gl}
	if !visible {
		return backdrop, nil
	}
	sky := scene.NightSky()
	var err error
	if backdrop.glow, err = newSkyLayer(gl, "sky", sky.Glow); err != nil {
		return nil, err
	}
	if backdrop.stars, err = newSkyLayer(gl, "stars", sky.Stars, "STARS"); err != nil {
		return nil, err
	}
	if backdrop.planet, err = NewLit(gl, "planet.vert", "planet.frag"); err != nil {
		return nil, err
	}
	backdrop.quad = NewQuad(gl, "planet")
	backdrop.clouds = NewTexture(gl, "planet.clouds", sky.Clouds, webgl.LINEAR)
	return backdrop, nil
}

func newSkyLayer(gl *webgl.Context, label string, vertices []scene.SkyVertex, defines ...string) (skyLayer, error) {
	source := Source("sky.vert", "sky.frag", defines...)
	source.Label = label
	program, err := gl.NewProgram(source)
	if err != nil {
		return skyLayer{}, err
	}
	array := gl.CreateVertexArray(label)
	gl.BindVertexArray(array)
	NewBuffer(gl, webgl.ARRAY_BUFFER, label+".vertices", vertices)
	for location := range 2 {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, 3, webgl.FLOAT, false, 24, 12*location)
	}
	return skyLayer{
		program, array, len(vertices),
		gl.GetUniformLocation(program, "skyProjection"), gl.GetUniformLocation(program, "starSize"),
	}, nil
}

// SkyCamera turns with the camera but never comes closer. Its own wide lens fills
// the frame with few stars.
func SkyCamera(camera scene.Camera) scene.Camera {
	camera.Eye, camera.Target = mgl32.Vec3{}, camera.Target.Sub(camera.Eye)
	camera.Slope, camera.Near, camera.Far = 0.55, 0.1, 2
	return camera
}

// StarPixels is a star's usual width, in CSS pixels.
const StarPixels = 2.4

// Draw starts a frame. The planet goes first so that it spares the work of
// shading the rocks behind it.
func (b *Backdrop) Draw(space *Space) {
	gl := b.gl
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	if b.planet == nil {
		return
	}
	projection := SkyCamera(space.Camera).ViewProjection()

	gl.Disable(webgl.DEPTH_TEST)
	gl.Disable(webgl.CULL_FACE)
	b.glow.draw(gl, webgl.TRIANGLES, &projection, 1)
	gl.Enable(webgl.BLEND)
	gl.BlendFunc(webgl.ONE, webgl.ONE_MINUS_SRC_ALPHA)
	b.stars.draw(gl, webgl.POINTS, &projection, StarPixels*space.PixelRatio)

	gl.Enable(webgl.DEPTH_TEST)
	b.planet.Use(space)
	gl.BindVertexArray(b.quad)
	gl.BindTexture(webgl.TEXTURE_2D, b.clouds)
	gl.DrawArrays(webgl.TRIANGLES, 0, QuadVertices)
	gl.Disable(webgl.BLEND)
}

func (l *skyLayer) draw(gl *webgl.Context, mode webgl.Enum, projection *mgl32.Mat4, starSize float32) {
	gl.UseProgram(l.program)
	gl.UniformMatrix4fv(l.projection, projection[:])
	gl.Uniform1f(l.starSize, starSize)
	gl.BindVertexArray(l.array)
	gl.DrawArrays(mode, 0, l.vertices)
}

package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
	"instancinglab/webgl"
)

// Sun points toward the sun. It stands low and to the left of the first view,
// so that the planet's shadow crosses the belt where it can be seen.
var Sun = mgl32.Vec3{-0.86, 0.1, 0.5}.Normalize()

// Space is one frame's view of a belt.
type Space struct {
	Belt   scene.Belt
	Camera scene.Camera
	// Size multiplies every rock.
	Size float32
	// Backdrop adds the planet, its shadow and the stars.
	Backdrop bool
	// PixelRatio is device pixels per CSS pixel.
	PixelRatio float32
}

// Lit is a program that sees the belt through the camera and includes
// light.glsl.
type Lit struct {
	Program webgl.Program

	gl                             *webgl.Context
	viewProjection, eye, sun, belt webgl.Uniform
	size                           webgl.Uniform
}

// NewLit links such a program.
func NewLit(gl *webgl.Context, vertex, fragment string, defines ...string) (*Lit, error) {
	program, err := NewProgram(gl, vertex, fragment, defines...)
	if err != nil {
		return nil, err
	}
	return &Lit{
		Program:        program,
		gl:             gl,
		viewProjection: gl.GetUniformLocation(program, "viewProjection"),
		eye:            gl.GetUniformLocation(program, "eye"),
		sun:            gl.GetUniformLocation(program, "sun"),
		belt:           gl.GetUniformLocation(program, "belt"),
		size:           gl.GetUniformLocation(program, "size"),
	}, nil
}

// Uniform finds one of the program's own uniforms.
func (l *Lit) Uniform(name string) webgl.Uniform { return l.gl.GetUniformLocation(l.Program, name) }

// Use makes the program current and gives it the camera and the light.
func (l *Lit) Use(space *Space) {
	gl := l.gl
	gl.UseProgram(l.Program)
	viewProjection := space.Camera.ViewProjection()
	gl.UniformMatrix4fv(l.viewProjection, viewProjection[:])
	gl.Uniform3f(l.sun, Sun[0], Sun[1], Sun[2])
	var planetRadius float32
	if space.Backdrop {
		planetRadius = space.Belt.PlanetRadius()
	}
	gl.Uniform3f(l.belt, space.Belt.Radius, space.Belt.Spread, planetRadius)
	// Calls for uniforms that a program lacks would only clutter the trace.
	if l.eye != (webgl.Uniform{}) {
		gl.Uniform3f(l.eye, space.Camera.Eye[0], space.Camera.Eye[1], space.Camera.Eye[2])
	}
	if l.size != (webgl.Uniform{}) {
		gl.Uniform1f(l.size, space.Size)
	}
}

// Material draws a mesh, a part at a time.
type Material struct {
	*Lit
	mesh                 *Mesh
	color, cutoff, glass webgl.Uniform
	// sidesVary is set if each part has to say whether its backs show.
	sidesVary bool
}

// NewMaterial links a vertex shader that includes rock.glsl with the cheapest
// fragment shader that shows the mesh. Minerals tints instances by their place
// in the belt, which suits grey rocks only.
func NewMaterial(gl *webgl.Context, mesh *Mesh, minerals bool, vertex string, defines ...string) (*Material, error) {
	fragment := "rock.frag"
	if featuresOf(mesh.Model) != (features{}) {
		fragment = "model.frag"
	}
	material, err := NewShadedMaterial(gl, mesh, vertex, fragment, defines...)
	if err == nil && minerals {
		gl.UseProgram(material.Program)
		gl.Uniform1f(material.Uniform("mineralShare"), 1)
	}
	return material, err
}

// NewShadedMaterial is for shaders of one's own. The fragment shader includes
// paint.glsl. Both are given CUT_OUT, GLASS, LIT_BACKS and VERTEX_COLORS as the model
// needs them; under the last, the vertex shader passes the colour on as
// rock.glsl does.
func NewShadedMaterial(gl *webgl.Context, mesh *Mesh, vertex, fragment string, defines ...string) (*Material, error) {
	needs, all := featuresOf(mesh.Model), append([]string(nil), defines...)
	all = append(all, DefineIf(needs.cutOuts, "CUT_OUT")...)
	all = append(all, DefineIf(needs.glass, "GLASS")...)
	all = append(all, DefineIf(needs.litBacks, "LIT_BACKS")...)
	all = append(all, DefineIf(needs.colors, "VERTEX_COLORS")...)
	lit, err := NewLit(gl, vertex, fragment, all...)
	if err != nil {
		return nil, err
	}
	material := &Material{Lit: lit, mesh: mesh, color: lit.Uniform("materialColor"), sidesVary: needs.litBacks && !mesh.Model.TwoSided}
	if needs.cutOuts {
		material.cutoff = lit.Uniform("cutoff")
	}
	if needs.glass {
		material.glass = lit.Uniform("glass")
	}
	return material, nil
}

// features are what a model asks of its shaders. Each cost is kept from models
// that do not need it: a shader that may discard, for one, loses the early
// depth test.
type features struct{ cutOuts, glass, litBacks, colors bool }

func featuresOf(model *scene.Model) features {
	needs := features{colors: model.Colors != nil}
	for index := range model.Parts {
		needs.cutOuts = needs.cutOuts || model.Parts[index].Cutoff > 0
		needs.glass = needs.glass || model.Parts[index].Glass
		needs.litBacks = needs.litBacks || model.Parts[index].TwoSided
	}
	return needs
}

// Use sets the program and the state for drawing solid meshes.
func (m *Material) Use(space *Space) {
	m.Lit.Use(space)
	m.gl.Enable(webgl.DEPTH_TEST)
	m.showBacks(m.mesh.Model.TwoSided)
}

func (m *Material) showBacks(shown bool) {
	if shown {
		m.gl.Disable(webgl.CULL_FACE)
	} else {
		m.gl.Enable(webgl.CULL_FACE)
	}
}

// UsePart sets a sub-mesh's colour, cut-off and sides, and its image on the
// active texture unit, which must be 0.
func (m *Material) UsePart(part Part) {
	m.gl.BindTexture(webgl.TEXTURE_2D, part.Texture)
	m.gl.Uniform3f(m.color, part.Color[0], part.Color[1], part.Color[2])
	if m.cutoff != (webgl.Uniform{}) {
		m.gl.Uniform1f(m.cutoff, part.Cutoff)
	}
	if m.glass != (webgl.Uniform{}) {
		m.gl.Uniform1i(m.glass, Bit(part.Glass))
	}
	if m.sidesVary {
		m.showBacks(part.TwoSided)
	}
}

package diagnose

import (
	"instancinglab/internal/diagnose/glsl"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// Frame is one frame of a program, as a recorder saw it. Each At is a file and a line, or "".
type Frame struct {
	IsWebGL bool
	// Draws has each state that was drawn with once, in the order of its first draw.
	Draws []*Draw
	// LacksDraws is set if more draws were made than were recorded.
	LacksDraws bool
	Builds     []Build
	Errors     []Error
	Uploads    []Upload
	// Filled are buffers that the program gave a size to, whether or not a draw reads them. They have no Data.
	Filled []*glstate.Buffer
	// FilledAt says where, by a buffer's label.
	FilledAt map[string]string
}

// Build is a shader that did not compile or, with no Stage, a program that did not link.
type Build struct{ Stage, Log, Source, At string }

// Error is one that GL gave.
type Error struct {
	Code webgl.Enum
	// With no Call, it is of a call that was not seen, and was noticed At a later one.
	Call, At string
	// BeforeStart is set if it was there before the first call that was seen.
	BeforeStart bool
	// Draw is nil unless the call was a draw.
	Draw *Draw
}

// Upload is a call that sent bytes to a buffer.
type Upload struct {
	Frame, Bytes, Digest int
	Buffer, At           string
}

// Program is a linked one.
type Program struct {
	Label            string
	Vertex, Fragment *glsl.Shader
	// HasLaterStage is set if a geometry or tessellation shader follows the vertex shader.
	HasLaterStage bool
	Inputs        glstate.Inputs
	Uniforms      []Uniform
}

// Uniform is one outside any block. Its Location is the first of its bytes among a Repeat's.
type Uniform struct {
	glstate.Variable
	Elements int
}

// In gives its values at a draw, as floats.
func (u *Uniform) In(repeat *Repeat) []byte {
	return repeat.Uniforms[u.Location:][:u.Elements*u.Bytes()]
}

// Attribute is a location that is enabled, or that the shader reads.
type Attribute struct {
	glstate.Pointer
	Location int
	// HasConstant is set if the program gave the location a value of its own, with glVertexAttrib.
	HasConstant bool
	// Binding is the binding point, if the location was set up through one, and otherwise -1.
	// RelativeOffset is then the part of its Offset that is not the binding point's.
	Binding, RelativeOffset        int
	PointerAt, DivisorAt, EnableAt string
}

// Draw is a state that one or more draws were made with.
type Draw struct {
	glstate.DrawCall
	Call, At string
	// Unrecorded is "indirect" or "multi" if its counts are not known.
	Unrecorded string
	// Program is nil if none was in use, and Array is "" if no vertex array was bound.
	Program    *Program
	Array      string
	Indices    *glstate.Buffer
	Attributes []Attribute

	Width, Height                        int
	IsOffScreen, Culls, Blends, Discards bool
	// Traced is how many of its instances have positions.
	Traced  int
	Repeats []Repeat
}

// Repeat is one draw of the frame.
type Repeat struct {
	Number   int
	Uniforms []byte
	// Positions has gl_Position for the first corner of each traced instance, then for the second and the third.
	Positions []byte
	Seen      Seen
}

// Seen says whether any part of a draw passed the depth test.
type Seen byte

// The recorders ask only of a frame's first draws.
const (
	WasSeen    Seen = '1'
	WasNotSeen Seen = '0'
	NotAsked   Seen = '?'
)

// VertexArray is the one that it was drawn with.
func (d *Draw) VertexArray() *glstate.VertexArray {
	array := &glstate.VertexArray{Label: d.Array, Indices: d.Indices}
	for _, attribute := range d.Attributes {
		array.Pointers[attribute.Location] = attribute.Pointer
	}
	return array
}

// Attribute gives the one at a location, or one that was never set.
func (d *Draw) Attribute(location int) Attribute {
	for _, attribute := range d.Attributes {
		if attribute.Location == location {
			return attribute
		}
	}
	return Attribute{Location: location, Binding: -1}
}

// LacksBytes reports whether a buffer that it reads was not recorded.
func (d *Draw) LacksBytes() bool {
	lacks := func(buffer *glstate.Buffer) bool { return buffer != nil && buffer.Data == nil }
	for _, attribute := range d.Attributes {
		if attribute.Enabled && lacks(attribute.Buffer) {
			return true
		}
	}
	return lacks(d.Indices)
}
